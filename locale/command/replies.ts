import type { Mode, RunningTurn, SessionPick, SessionView } from '../../server/contract/routes.ts'
import type { Row } from '../../server/contract/row.ts'
import { isTier, type Tier } from '../../server/contract/tiers.ts'
import { describeChange, describeCourse, describeReason, effortName, mainCause, summarize } from '../explain.ts'
import { formatPoints, sentences } from '../format.ts'
import type { CommandWords } from './index.ts'

// The replies of `/effort`. The host shows only a reply's first line until it is opened.

type View = Omit<SessionView, 'more'>

const joined = (...parts: (string | false | null | undefined)[]) =>
  sentences(...parts.filter((part) => typeof part === 'string'))

/** Each step behind the next message's effort, as a sentence. */
function nextSteps(t: CommandWords, { next, model, period }: View): string[] {
  const route = { model: model?.model ?? '', period: period?.name ?? null }
  return (next?.changes ?? []).map((change) => t('command.sentence', { text: describeChange(t, change, route) }))
}

const isIneffective = ({ source, model }: View) => source === 'off' || !model?.tiers

export function wordStatus(t: CommandWords, view: View, pick: SessionPick | null, last: Row | undefined): string {
  const { source, once, next } = view
  return joined(
    source === 'pick' && isTier(pick)
      ? t('command.statusPinned', { tier: t(`tier.${pick}`) })
      : t('command.status', { source: t(`source.${source}`) }),
    once && next && t('command.once', { effort: effortName(t, next.effort) }),
    last && t('command.statusLast', { effort: effortName(t, last.effort), model: last.model }),
  )
}

export const wordSent = (t: CommandWords, row: Row | undefined): string =>
  joined(t('command.sent'), row && t('command.sentAt', { effort: effortName(t, row.effort), cause: mainCause(t, row) }))

export function wordPick(t: CommandWords, tier: Tier, once: boolean, view: View): string {
  const name = t(`tier.${tier}`)
  const effort = view.model?.tiers?.[tier].effort
  if (isIneffective(view) || !effort)
    return joined(t('command.savedOnly', { tier: name }), ...nextSteps(t, view).slice(-1))
  const mapped =
    effort !== tier && t('command.mapped', { tier: name, model: view.model?.model, effort: effortName(t, effort) })
  if (once) return joined(t('command.once', { effort: effortName(t, effort) }), mapped)
  return joined(
    t('command.pinned', { tier: name }),
    mapped,
    view.once && view.next && t('command.once', { effort: effortName(t, view.next.effort) }),
  )
}

export function wordAuto(t: CommandWords, mode: Mode, view: View): string {
  const isInForce = mode === 'auto' ? view.source === 'auto' && !isIneffective(view) : view.source === 'manual'
  if (isInForce) return t(`command.${mode}`, { effort: effortName(t, view.ownEffort) })
  const steps = nextSteps(t, view)
  return joined(
    t(`command.${mode}Saved`),
    ...(steps.length > 0 ? steps : [t('command.sentence', { text: t('change.env-auto') })]),
  )
}

export function wordHurry(t: CommandWords, running: RunningTurn | null): string {
  if (!running) return t('command.nothingRuns')
  return t(running.canHurry ? 'command.hurried' : 'command.noFaster')
}

export function wordWhy(t: CommandWords, row: Row | undefined): string {
  if (!row) return t('command.noTurn')
  const reasons = row.reasons.map(({ id, weight, words }) => {
    const quoted = words.map((text) => ` ${t('explain.quoted', { text })}`).join('')
    return `${describeReason(t, id)}${quoted} (${weight < 0 ? '' : '+'}${formatPoints(weight)})`
  })
  const summary = summarize(t, row)
  const all = [...describeCourse(t, row), ...row.changes.map((change) => describeChange(t, change, row))]
  const steps = all.filter((step) => !summary.toLowerCase().includes(step.toLowerCase()))
  const score = t('command.score', {
    turn: row.turn,
    tier: t(`tier.${row.tier}`),
    score: formatPoints(row.score),
    ...row.thresholds,
  })
  return [
    [summary, ...steps],
    [score, ...reasons],
  ]
    .map((lines) => lines.join('\n· '))
    .join('\n')
}
