import { useEffect, useState } from 'react'
import type { Row } from '../../server/http/wire.ts'
import { useApp, useAppStore } from '../app.ts'
import { fitDraft } from '../shared/draft.ts'
import { selectStanding } from '../store/steer.ts'
import type { Store } from '../store/store.ts'

export interface Preview {
  /** The latest answer about this draft; null before the first. */
  row: Row | null
  /** False while `row` answers an earlier text or an earlier state of the session. */
  fresh: boolean
}

const debounceMs = 200

/** Everything besides the text that can change the answer; null while no answer could be trusted. */
function basisOf(store: Store, sessionId: string): string | null {
  const session = store.sessions[sessionId]
  if (!session || store.link !== 'online' || store.unsaved.length > 0) return null
  const last = session.rows.at(-1)
  const { model, missTokens, period, ownEffort } = session
  const standing = selectStanding(store, sessionId)
  return JSON.stringify([
    standing,
    model,
    missTokens,
    period,
    ownEffort,
    last?.turn,
    last?.effort,
    store.settingsRevision,
  ])
}

/** The draft without the syllables that an input method is still composing. */
function useComposed(draft: string): { text: string; composing: boolean } {
  const [before, setBefore] = useState<string | null>(null)
  useEffect(() => {
    const start = () => setBefore(draft)
    const end = () => setBefore(null)
    document.addEventListener('compositionstart', start, true)
    document.addEventListener('compositionend', end, true)
    // A field that is removed mid-composition never reports the end.
    document.addEventListener('focusin', end, true)
    return () => {
      document.removeEventListener('compositionstart', start, true)
      document.removeEventListener('compositionend', end, true)
      document.removeEventListener('focusin', end, true)
    }
  }, [draft])
  return { text: before ?? draft, composing: before !== null }
}

/** What the draft would get. Null with no draft, for a slash command, and when the server cannot say. */
export function usePreview(sessionId: string, draft: string): Preview | null {
  const { api, store } = useApp()
  const basis = useAppStore((state) => basisOf(state, sessionId))
  const { text, composing } = useComposed(draft)
  const [answer, setAnswer] = useState<{ text: string; basis: string; row: Row | null } | null>(null)
  const isMessage = /\S/.test(text) && !/^\s*\/[\w-]*(\s|$)/.test(text)
  const typed = answer?.text !== text
  const fresh = !typed && answer.basis === basis
  if (!isMessage && answer && answer.basis !== basis) setAnswer(null)

  // Sending empties the draft before its turn is known. Without this wait, the turn before would flash by.
  useEffect(() => {
    if (isMessage) return undefined
    const timer = setTimeout(() => setAnswer(null), debounceMs)
    return () => clearTimeout(timer)
  }, [isMessage])

  useEffect(() => {
    if (!isMessage || fresh || composing || basis === null) return undefined
    let wanted = true
    const timer = setTimeout(
      async () => {
        const reply = await api.preview({ session: sessionId, text: fitDraft(text) })
        if (wanted) setAnswer({ text, basis, row: reply.ok ? reply.value : null })
        if (!reply.ok && reply.kind !== 'rejected') void store.getState().refresh(sessionId)
      },
      typed ? debounceMs : 0,
    )
    return () => {
      wanted = false
      clearTimeout(timer)
    }
  }, [api, store, sessionId, text, basis, isMessage, typed, fresh, composing])

  if (answer ? !answer.row : !isMessage) return null
  return { row: answer?.row ?? null, fresh }
}
