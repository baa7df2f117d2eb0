import { useState } from 'react'

function stored<T>(key: string): T | null {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? 'null')
  } catch {
    return null
  }
}

/** Unsaved input, which outlives a closed panel and a reload of this tab. Null ends it. */
export function useDraft<T>(name: string): [T | null, (draft: T | null) => void] {
  const key = `dsh-auto-effort:draft:${name}`
  const [draft, setDraft] = useState(() => stored<T>(key))

  function keep(next: T | null) {
    setDraft(next)
    try {
      if (next) sessionStorage.setItem(key, JSON.stringify(next))
      else sessionStorage.removeItem(key)
    } catch {
      // Where storage is blocked or full, the draft lasts as long as its form.
    }
  }

  return [draft, keep]
}
