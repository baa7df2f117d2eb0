import { randomUUID } from 'node:crypto'
import type { TFunction } from 'i18next'
import type { Row } from '../http/wire.ts'
import type { Selection, World } from '../policy/events.ts'
import { periodEnd } from '../policy/period.ts'
import { wordChanges } from '../words.ts'
import type { UserLanguage } from './language.ts'
import type { Parts } from './parts.ts'
import { selectionOf, targetOf } from './selection.ts'
import type { Agent, Message, Session } from './types.ts'

const SUMMARY_LENGTH = 120

/** No word of the user's goes in: the model would read it as ours. */
function reasonFor(row: Row, t: TFunction): string {
  const [heaviest] = row.reasons.toSorted((a, b) => (row.tier === 'low' ? a.weight - b.weight : b.weight - a.weight))
  const shaping = { ...row, changes: row.changes.filter(({ kind }) => kind !== 'fault' && kind !== 'remote-failed') }
  const steps = wordChanges(shaping, t)
  return steps.length > 0 ? steps.join('; ') : t(`reason.${heaviest?.id}`, t(`source.${row.source}`))
}

function periodSentence({ period }: Row, { settings, now }: World, t: TFunction): string | false {
  if (!period) return false
  const minutes = Math.ceil((periodEnd(now) - now) / 60_000)
  return t(settings.periodOverride ? 'notice.period' : 'notice.periodUntil', { period: t(`period.${period}`), minutes })
}

function noticeOf(row: Row, previous: string | null, world: World, t: TFunction): Message {
  const named = (effort: string | null) => effort ?? t('command.noEffort')
  const changed = t('notice.changed', {
    effort: named(row.effort),
    previous: named(previous),
    reason: reasonFor(row, t),
  })
  const text = [changed, periodSentence(row, world, t), t('notice.noReply')].filter(Boolean).join(' ')
  // 0.2 rejects the kind `plugin`, and the session with it.
  const source = { kind: 'dsh-auto-effort', form: 'notice', summary: changed.slice(0, SUMMARY_LENGTH) }
  return { id: randomUUID(), role: 'user', content: [{ type: 'text', text }], source }
}

/**
 * Tells the model of a change inside the step that has it. Nothing here waits, since a Stop during `agent/pre-step`
 * drops the user's message: while a step's effort is still open, the notice is put off to the next step.
 */
export function notifyModel(
  { ctx, listener, sessions, preferences, models }: Parts,
  awaitsRemoteJudge: (agent: Agent) => boolean,
  language: UserLanguage,
): void {
  /** What the model last knew, in sessions whose notice was put off. */
  const outdated = new WeakMap<Session, Selection>()

  listener.amend('agent/pre-step', async ({ agent, step, messages, modelSelection }, decision) => {
    if (!preferences.settings().notify || !decision.messages) return decision
    // The host skips such a step, and a notice would turn it into a request.
    if (decision.messages.length === 0 && (step === 1 || messages.length > 0)) return decision
    const { session } = agent
    const known = outdated.get(session) ?? sessions.state(session.id).sent
    if (!known) return decision

    const offered = selectionOf(agent) ?? known
    const model = models.known(offered)
    if (typeof model === 'string' || awaitsRemoteJudge(agent)) {
      outdated.set(session, known)
      return decision
    }
    outdated.delete(session)

    const next = sessions.decide(session.id, targetOf(ctx, offered, model))
    if (!next?.row.level || next.row.note === 'unsupported' || next.row.effort === known.effort) return decision
    // On 0.2.2 a decision made after the step took its selection is for the next step.
    if (modelSelection && (modelSelection.reasoningEffort ?? null) !== next.send) return decision
    const notice = noticeOf(next.row, known.effort, sessions.world(), language.words())
    return { ...decision, messages: [...decision.messages, notice] }
  })
}
