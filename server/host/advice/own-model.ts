import { randomUUID } from 'node:crypto'
import { isOff } from '../../contract/efforts.ts'
import { parseOpinion } from '../../judge/opinion.ts'
import type { Model } from '../../policy/efforts.ts'
import { withEffort } from '../effort/selection.ts'
import { booked } from '../effort/side-requests.ts'
import type { Services } from '../services.ts'
import { type Attempt, NoOpinion } from './breaker.ts'

/** The answer is one word, but reasoning counts too, and some gateways think whatever they are told. */
const MAX_TOKENS = 2048

export const askOwnModel =
  (services: Services, session: string, model: Model, prompt: { system: string; user: string }): Attempt =>
  async (signal) => {
    const route = { provider: model.provider, model: model.model }
    const efforts = model.efforts.filter((each) => !model.refused.includes(each))
    const effort = efforts.find(isOff) ?? efforts[0]!
    // With no session id, the host adds nothing of the conversation to the request.
    const chunks = services.ctx.get('llm')!.stream({
      ...withEffort(route, effort),
      system: prompt.system,
      messages: [
        { id: randomUUID(), role: 'user', content: [{ type: 'text', text: prompt.user }], source: { kind: 'user' } },
      ],
      maxTokens: MAX_TOKENS,
      signal,
    })
    let answer = ''
    for await (const chunk of booked(services, session, { purpose: 'opinion', ...route, effort }, chunks)) {
      if (chunk.type === 'text-delta') answer += chunk.text
      const failure = chunk.type === 'finish' && chunk.reason.failure
      if (failure)
        throw new NoOpinion(failure.status ? { cause: 'status', status: failure.status } : { cause: 'unreachable' }, '')
    }
    const tier = parseOpinion(answer)
    if (!tier) throw new NoOpinion({ cause: 'bad-reply' }, '')
    return tier
  }
