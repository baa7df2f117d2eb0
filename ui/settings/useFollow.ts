import { type EffectCallback, useEffect } from 'react'
import { useAppStore } from '../app.ts'

/** An effect that also runs whenever the settings may have changed: here, in another tab, or while the window was away. */
export function useFollow(effect: EffectCallback): void {
  const revision = useAppStore((store) => store.settingsRevision)
  // oxlint-disable-next-line react/exhaustive-effect-dependencies -- the revision is a cue, with no value to read
  useEffect(() => effect(), [effect, revision])
}
