import * as v from 'valibot'
import type { Tier } from '../../server/contract/tiers.ts'
import { opinionPrompt, type OpinionSubject, parseOpinion } from '../../server/judge/opinion.ts'
import { defaultOptions } from '../../server/judge/options.ts'

/** An OpenAI-compatible chat endpoint. */
export interface Endpoint {
  /** The part before `/chat/completions`. */
  baseUrl: string
  model: string
  key?: string
  /** More fields for each request, such as the provider's switch for thinking. */
  extra: Record<string, unknown>
}

const TIMEOUT_MS = 120_000
const completion = v.object({
  choices: v.pipe(v.array(v.object({ message: v.object({ content: v.nullish(v.string(), '') }) })), v.nonEmpty()),
})

/** Asks what the plugin asks. The tier is `null` if the answer was not one word that names one. */
export async function askOpinion(endpoint: Endpoint, subject: OpinionSubject): Promise<Tier | null> {
  const { system, user } = opinionPrompt(subject, defaultOptions.judgeMaxChars)
  const messages = [
    { role: 'system', content: system },
    { role: 'user', content: user },
  ]
  const url = `${endpoint.baseUrl.replace(/(?:\/chat\/completions)?\/*$/, '')}/chat/completions`
  const response = await fetch(url, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...(endpoint.key && { authorization: `Bearer ${endpoint.key}` }) },
    body: JSON.stringify({ model: endpoint.model, messages, ...endpoint.extra }),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch((error: Error) => {
    throw new Error(`no answer from the endpoint: ${((error.cause ?? error) as Error).message}`, { cause: error })
  })
  if (!response.ok) throw new Error(`the endpoint answered with status ${response.status}`)
  const parsed = v.safeParse(completion, await response.json().catch(() => null))
  if (!parsed.success) throw new Error("the endpoint's answer is not a chat completion")
  return parseOpinion(parsed.output.choices[0]!.message.content)
}
