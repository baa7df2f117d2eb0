import { useEffect, useMemo, useState } from 'react'
import type { Preview, PreviewRequest } from '../../server/contract/routes.ts'
import { post } from '../api.ts'
import { useActions } from '../app.ts'
import { type Loaded, useQuery } from './hooks.ts'

export interface LoadedPreview extends Loaded<Preview> {
  /** False while the answer is about an earlier text. */
  isFresh: boolean
}

const DEBOUNCE_MS = 150

/** True while an input method is putting a syllable together, anywhere on the page. */
function useIsComposing(): boolean {
  const [isComposing, setComposing] = useState(false)
  useEffect(() => {
    const life = new AbortController()
    // A field that is removed mid-composition never reports the end, so a move of the focus ends it too.
    for (const type of ['compositionstart', 'compositionend', 'focusin']) {
      const follow = () => setComposing(type === 'compositionstart')
      document.addEventListener(type, follow, { capture: true, signal: life.signal })
    }
    return () => life.abort()
  }, [])
  return isComposing
}

/** The request as it stood when the typing last paused. */
function useSettled(request: PreviewRequest): PreviewRequest {
  const isComposing = useIsComposing()
  const [settled, setSettled] = useState<PreviewRequest>({ text: '' })
  useEffect(() => {
    if (isComposing) return undefined
    const timer = setTimeout(() => setSettled(request), DEBOUNCE_MS)
    return () => clearTimeout(timer)
  }, [request, isComposing])
  return settled
}

const isBlank = ({ text, hasImage }: PreviewRequest) => !hasImage && !/\S/.test(text)

/**
 * What sending the text would get; null for a blank one. The last answer stands until the next arrives.
 * `place` names the field that holds the text.
 */
export function usePreview(
  place: string,
  { session, text, inSavedMode, hasImage }: PreviewRequest,
): LoadedPreview | null {
  const { setAnswer } = useActions()
  const name = `preview ${place} ${session}`
  const typed = useMemo(() => ({ session, text, inSavedMode, hasImage }), [session, text, inSavedMode, hasImage])
  const settled = useSettled(typed)
  const query = useMemo(
    () =>
      isBlank(settled)
        ? null
        : { name, question: JSON.stringify(settled), ask: () => post<Preview>('preview', settled) },
    [name, settled],
  )
  const { value, failure, question } = useQuery(query)
  const isAsked = query !== null
  // The answer about one draft must not stand in for the next.
  useEffect(() => (isAsked ? () => setAnswer(name, undefined) : undefined), [isAsked, name, setAnswer])

  if (!query && isBlank(typed)) return null
  const isFresh = settled === typed && question === query?.question
  return { value: failure ? undefined : value, failure, isFresh }
}
