import { useState } from 'react'

const key = 'dsh-auto-effort:introduced'

/** A browser that blocks storage throws; it gets no note, rather than one that always comes back. */
function withStorage<T>(work: (storage: Storage) => T): T | undefined {
  try {
    return work(localStorage)
  } catch {
    return undefined
  }
}

export function useFirstUse() {
  const [pending, setPending] = useState(() => withStorage((storage) => storage.getItem(key)) === null)
  function dismiss() {
    setPending(false)
    withStorage((storage) => storage.setItem(key, 'yes'))
  }
  return { pending, dismiss }
}
