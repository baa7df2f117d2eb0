import { type EffectCallback, useEffect } from 'react'
import { useAppStore } from '../app.ts'

/** An effect that also runs whenever the settings or the mode may have changed: here, in another tab, or while away. */
export function useFollow(effect: EffectCallback): void {
  const revision = useAppStore((store) => store.settingsRevision + store.mode)
  // oxlint-disable-next-line react/exhaustive-effect-dependencies -- the revision is a cue, with no value to read
  useEffect(() => effect(), [effect, revision])
}
