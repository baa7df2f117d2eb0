import type { KeyboardEvent } from 'react'

/** Keeps a key that an input method uses from the host, whose dialog would close on its Escape. */
export function claimForIme(event: KeyboardEvent): boolean {
  // Safari ends the composition first, and then only the key code tells.
  const isComposing = event.nativeEvent.isComposing || event.keyCode === 229
  if (isComposing) event.stopPropagation()
  return isComposing
}
