import type { Hold } from './changes.ts'
import type { EffortChoice, Row, Stretch } from './row.ts'

/** A row of version 2 knows only its output by effort, so its last stretch carries all its other figures. */
function rebuilt({ provider, model, effort, period, level, source, ownEffort, usage }: Row): Stretch[] {
  const steps = usage?.requests ?? 1
  const whole = { provider, model, period, level, source, ownEffort, step: 1, lastStep: steps, cause: null }
  if (!usage) return [{ ...whole, effort, attempts: 1, ms: 0, tokens: null }]
  const { outputByEffort, ms, ...tokens } = usage
  const none = { requests: 0, inputTokens: 0, cacheReadTokens: 0, reasoningTokens: null, rereadTokens: 0 }
  const earlier = outputByEffort.filter((part) => part.effort !== effort)
  const outputTokens = outputByEffort.find((part) => part.effort === effort)?.tokens ?? 0
  return [
    ...earlier.map((part) => ({
      ...whole,
      effort: part.effort,
      level: null,
      attempts: 0,
      ms: 0,
      tokens: { ...none, outputTokens: part.tokens },
    })),
    { ...whole, effort, attempts: steps, ms, tokens: { ...tokens, outputTokens } },
  ]
}

/** A turn's requests in order; never empty. */
export const stretchesOf = (row: Row): Stretch[] => (row.stretches?.length ? row.stretches : rebuilt(row))

/** The cache hold, unless something later in the turn raised the level past it. */
export const holdOf = ({ changes, level }: EffortChoice): Hold | undefined =>
  changes.find((change): change is Hold => change.kind === 'hold' && change.to === level)
