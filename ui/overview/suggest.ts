import { loweredByUser, raisedByUser } from '../../locale/insights/stats.ts'
import { tierOfEffort } from '../../server/contract/efforts.ts'
import { sumFigures, type Total } from '../../server/contract/insights.ts'
import { folderName, type Rule } from '../../server/contract/rules.ts'
import type { Settings } from '../../server/contract/settings.ts'
import { isAbove, type Tier } from '../../server/contract/tiers.ts'

/** `count` of `turns` turns were corrected. Without a rule, the advice is a second opinion. */
export interface Advice {
  kind: 'floor' | 'ceiling' | 'opinion'
  count: number
  turns: number
  /** The effort that the corrected turns ran on. */
  ran?: Tier
  rule?: Rule
}

/** A floor of max is dear, so it takes more evidence than the others. */
const limits = [
  { kind: 'floor', to: 'high', ran: 'low', figure: 'thoughtHarder', atLeast: 3, share: 0.2 },
  { kind: 'floor', to: 'max', ran: 'high', figure: 'thoughtHarder', atLeast: 5, share: 0.4 },
  { kind: 'ceiling', to: 'high', ran: 'max', figure: 'hurried', atLeast: 3, share: 0.25 },
] as const

const opinion = { atLeast: 10, share: 0.15 }

function projectAdvice(project: string, totals: Total[], settings: Settings): Advice[] {
  return limits.flatMap(({ kind, to, ran, figure, atLeast, share }) => {
    const sum = sumFigures(totals.filter(({ effort }) => tierOfEffort(effort) === ran))
    const [count, turns] = [sum[figure], sum.turns - sum.subagentTurns]
    const isNamed = (rule: Rule) => folderName(rule.project)?.toLowerCase() === project.toLowerCase()
    // A limit that the user already set for the project is their considered choice.
    const hasLimit = settings.rules.some((rule) => isNamed(rule) && !rule.words && (rule.floor || rule.ceiling))
    const isBetween = !isAbove(settings.floor, to) && !isAbove(to, settings.ceiling) && settings[kind] !== to
    if (hasLimit || !isBetween || count < atLeast || count < turns * share) return []
    return { kind, count, turns, ran, rule: { project, [kind]: to } }
  })
}

/** The one change that the corrections speak for most, if any. */
export function suggest(totals: Total[], settings: Settings): Advice | undefined {
  const [strongest] = [...Map.groupBy(totals, ({ project }) => project)]
    .flatMap(([project, parts]) => (project ? projectAdvice(project, parts, settings) : []))
    .sort((a, b) => b.count - a.count)
  if (strongest || settings.secondOpinion !== 'off' || settings.judgeUrl) return strongest
  const sum = sumFigures(totals)
  const [count, turns] = [raisedByUser(sum) + loweredByUser(sum), sum.turns - sum.subagentTurns]
  return count >= opinion.atLeast && count >= turns * opinion.share ? { kind: 'opinion', count, turns } : undefined
}
