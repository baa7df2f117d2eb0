import type { Tier } from '../../server/judge/types.ts'

export type Assumptions = typeof assumptions

/** The cost model. docs/cost.md gives each figure's source. */
export const assumptions = {
  /** The system prompt and the tools. */
  firstPrompt: 10_000,
  /** Mean requests in a turn, by its label. */
  steps: { low: 2, high: 10, max: 40 } as Record<Tier, number>,
  /** Tokens that one request adds at `high`: what it is given, and what it writes. */
  stepInput: 690,
  stepOutput: 590,
  outputRatio: { low: 0.5, high: 1, max: 1.7 } as Record<Tier, number>,
  /** A turn's steps scale with its output ratio to this power. */
  stepsPower: 0,
  compactAt: 800_000,
  afterCompaction: 170_000,
}

/** The uncertain figures, changed one at a time. */
export const variations: Record<string, Partial<Assumptions>> = {
  'Low writes 0.3': { outputRatio: { ...assumptions.outputRatio, low: 0.3 } },
  'Low writes 0.8': { outputRatio: { ...assumptions.outputRatio, low: 0.8 } },
  'Max writes 1.4': { outputRatio: { ...assumptions.outputRatio, max: 1.4 } },
  'Max writes 2': { outputRatio: { ...assumptions.outputRatio, max: 2 } },
  'Hard turns take 20 steps': { steps: { ...assumptions.steps, max: 20 } },
  'Hard turns take 60 steps': { steps: { ...assumptions.steps, max: 60 } },
  'Tools return 2,000 tokens': { stepInput: 2000 },
  // One measurement: low took 0.63 of high's steps, which is 0.5 to this power.
  'Effort changes the steps too': { stepsPower: 2 / 3 },
}
