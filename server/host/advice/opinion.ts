import { routeKey } from '../../contract/efforts.ts'
import type { State } from '../../contract/routes.ts'
import { clip } from '../../judge/clip.ts'
import { opinionPrompt } from '../../judge/opinion.ts'
import type { Model } from '../../policy/efforts.ts'
import type { Target, UserMessage } from '../../policy/events.ts'
import { needsOpinion, opinionSource } from '../../policy/opinion.ts'
import type { Services } from '../services.ts'
import { lastOf, logOf } from '../session/log.ts'
import { textOf, userMessageIn } from '../session/messages.ts'
import type { Session } from '../types.ts'
import { createBreakers } from './breaker.ts'
import { askOwnModel } from './own-model.ts'
import { askRemote } from './remote.ts'

/** From the host's log, so that we keep no text of our own. */
function messageBefore(session: Session, { id }: UserMessage): UserMessage | undefined {
  const read = (entry: ReturnType<typeof logOf>[number]) =>
    (entry.type === 'user/message' && entry.data.id !== id && userMessageIn(entry.data, session)) || undefined
  const entry = logOf(session).findLast(read)
  return entry && read(entry)
}

/** A second opinion, from the remote judge or from the session's own model. */
export function createOpinions(services: Services) {
  const { ctx, sessions, preferences } = services
  const breakers = createBreakers(() => preferences.settings().judgeTimeoutMs)
  const unloaded = new AbortController()
  ctx.effect(() => () => unloaded.abort())
  const judgeOf = ({ hostSelection }: Target) => preferences.settings().judgeUrl || routeKey(hostSelection)

  function questionOn(session: Session, message: UserMessage, model: Model) {
    const { judgeUrl: url, judge } = preferences.settings()
    const { last, lastAsked } = sessions.state(session.id)
    const previous = messageBefore(session, message)
    if (!url) {
      const reply = lastOf(logOf(session), 'assistant/message')?.data.message
      const subject = {
        text: message.text,
        previous: { text: previous?.text, tier: last?.tier },
        replyTail: reply && textOf(reply.content),
      }
      return askOwnModel(services, session.id, model, opinionPrompt(subject, judge.judgeMaxChars))
    }
    const wasSent = previous && previous.id === lastAsked?.id && url === lastAsked?.url
    sessions.dispatch(session.id, { type: 'opinion-asked', id: message.id ?? '', url })
    return askRemote(url, {
      task: clip(message.text, judge.judgeMaxChars),
      session_id: session.id,
      prev_tier: last?.tier,
      prev_task: wasSent ? clip(previous.text, judge.judgeMaxChars) : undefined,
    })
  }

  return {
    /** Rejects when stopped. */
    async ask(
      session: Session,
      message: UserMessage,
      target: Target,
      stop: AbortSignal,
      isLate: boolean,
    ): Promise<void> {
      const state = sessions.inTurn(session.id)
      if (!state || !message.text.trim() || !needsOpinion(state, target, sessions.context(), isLate)) return
      const kind = preferences.settings().judgeUrl ? 'remote' : 'opinion'
      const attempt = questionOn(session, message, target.model as Model)
      const reply = await breakers.ask(judgeOf(target), attempt, AbortSignal.any([stop, unloaded.signal]))
      if (sessions.state(session.id).turn?.number !== state.turn.number) return
      if (reply.ok)
        return sessions.dispatch(session.id, { type: 'opinion', kind, tier: reply.tier, ms: reply.ms, isLate })
      const { cause, status } = reply
      sessions.dispatch(session.id, { type: 'opinion-failed', kind, failure: { cause, ...(status && { status }) } })
    },

    state(target: Target | undefined): State['opinion'] {
      const by = opinionSource(preferences.settings())
      return by && { by, pausedUntil: target ? breakers.pausedUntil(judgeOf(target)) : null }
    },

    testRemoteJudge() {
      const { judgeUrl } = preferences.settings()
      return breakers.test(judgeUrl, askRemote(judgeUrl, { task: 'Rename the variable x to count.' }))
    },
  }
}
