import { useCallback, useEffect, useState } from 'react'

/** A browser that blocks storage throws; it gets no note, rather than one that always comes back. */
function withStorage<T>(work: (storage: Storage) => T): T | undefined {
  try {
    return work(localStorage)
  } catch {
    return undefined
  }
}

const isPending = (key: string) => withStorage((storage) => storage.getItem(key)) === null

/** For a note that, once dismissed, stays away in every tab of this browser. */
export function useDismissal(name: 'introduced' | 'hold-explained') {
  const key = `dsh-auto-effort:${name}`
  const [pending, setPending] = useState(() => isPending(key))
  useEffect(() => {
    const follow = () => setPending(isPending(key))
    window.addEventListener('storage', follow)
    return () => window.removeEventListener('storage', follow)
  }, [key])
  const dismiss = useCallback(() => {
    setPending(false)
    withStorage((storage) => storage.setItem(key, 'yes'))
  }, [key])
  return { pending, dismiss }
}
