import { useState } from 'react'
import { keepInTab, readInTab } from '../store/storage.ts'

/** Unsaved input, which outlives a closed panel and a reload of this tab. Null ends it. */
export function useDraft<T>(name: string): [T | null, (draft: T | null) => void] {
  const key = `draft:${name}`
  const [draft, setDraft] = useState(() => readInTab<T>(key))

  function keep(next: T | null) {
    setDraft(next)
    keepInTab(key, next)
  }

  return [draft, keep]
}
