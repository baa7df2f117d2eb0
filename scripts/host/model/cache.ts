import { hash } from 'node:crypto'
import { defaultLevel } from './catalog.ts'
import type { ModelRequest } from './request.ts'

type Cached = Pick<ModelRequest, 'model' | 'effort' | 'tools' | 'pieces'>

const BLOCK_TOKENS = 64

/** DeepSeek's rule of thumb: a Chinese character is about 0.6 tokens, any other 0.3. */
export function countTokens(text: string) {
  return Math.ceil(0.3 * (text.length + (text.match(/\p{sc=Han}/gu)?.length ?? 0)))
}

/** One entry per piece, whose id stands for the whole prompt up to there. */
function prefixesOf({ tools, pieces }: Cached) {
  let id = ''
  return [tools, ...pieces].map((part) => {
    const text = JSON.stringify(part)
    id = hash('sha1', id + text)
    return { id, tokens: countTokens(text) }
  })
}

export function levelOf({ model, effort }: Cached) {
  return effort ?? defaultLevel(model)
}

/** A prefix cache kept apart for each model and effort, so that a switch of either re-reads the prompt. */
export function createPromptCache() {
  const cached = new Set<string>()
  const pretendedSizes = new Map<string, number>()

  /** `contextTokens` makes this prompt count as that long, here and as the prefix of later ones. */
  function read(request: Cached, contextTokens?: number) {
    const prefixes = prefixesOf(request)
    const whole = prefixes.at(-1)!.id
    if (contextTokens === undefined) pretendedSizes.delete(whole)
    else pretendedSizes.set(whole, contextTokens)

    let total = 0
    let known = 0
    for (const { id, tokens } of prefixes) {
      const key = `${request.model} ${levelOf(request)} ${id}`
      total = pretendedSizes.get(id) ?? total + tokens
      if (cached.has(key)) known = total
      cached.add(key)
    }
    const hit = Math.floor(Math.min(known, total) / BLOCK_TOKENS) * BLOCK_TOKENS
    return { hit, miss: total - hit }
  }

  return { read, clear: () => cached.clear() }
}
