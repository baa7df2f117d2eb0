import { randomUUID } from 'node:crypto'
import { wordNotice } from '../../../locale/command/notice.ts'
import { isModel } from '../../policy/efforts.ts'
import type { Selection } from '../../policy/events.ts'
import { periodEnd } from '../../policy/period.ts'
import type { UserLanguage } from '../command/language.ts'
import type { Services } from '../services.ts'
import type { Agent, Message, PreStep, StepDecision } from '../types.ts'
import { knownTarget } from './selection.ts'

const SUMMARY_LENGTH = 120

/**
 * Tells the model of a change inside the step that has it. Nothing here waits, since a Stop during `agent/pre-step`
 * drops the user's message: while a step's effort is still open, the notice is put off to the next step.
 */
export function createNotices(services: Services, language: UserLanguage, isAdviceDue: (agent: Agent) => boolean) {
  const { sessions } = services
  /** What the model last knew, in sessions whose notice was put off. */
  const outdated = new WeakMap<Agent, Selection>()

  return ({ agent, step, messages, modelSelection }: PreStep, decision: StepDecision): StepDecision => {
    const { settings, now } = sessions.context()
    if (!settings.notify || !decision.messages) return decision
    // The host skips such a step, and a notice would turn it into a request.
    if (decision.messages.length === 0 && (step === 1 || messages.length > 0)) return decision
    const known = outdated.get(agent) ?? sessions.state(agent.session.id).sent
    if (!known) return decision

    outdated.set(agent, known)
    const target = knownTarget(services, agent)
    if (!isModel(target.model) || (!modelSelection && isAdviceDue(agent))) return decision
    const next = sessions.decide(agent.session.id, target)
    // From 0.2.2, a decision made after the step took its selection is for the next step.
    if (modelSelection && (modelSelection.reasoningEffort ?? null) !== next?.send) return decision
    outdated.delete(agent)
    if (!next?.row.level || next.send === null || next.row.effort === known.effort) return decision

    const minutes = settings.periodOverride ? null : Math.ceil((periodEnd(now) - now) / 60_000)
    const { summary, text } = wordNotice(language.current(), next.row, known.effort, minutes)
    // 0.2 rejects the kind `plugin`, and the session with it.
    const source = { kind: 'dsh-auto-effort', form: 'notice', summary: summary.slice(0, SUMMARY_LENGTH) }
    const notice: Message = { id: randomUUID(), role: 'user', content: [{ type: 'text', text }], source }
    return { ...decision, messages: [...decision.messages, notice] }
  }
}
