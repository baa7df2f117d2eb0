import type { Row, SideRequest, Stretch } from '../../../server/contract/row.ts'
import type { Tier } from '../../../server/contract/tiers.ts'

/** Noon in Shanghai on 26 December 2026, in seconds. */
export const NOON = Date.UTC(2026, 11, 26, 4) / 1000
export const DAY = 86_400

const flash = { provider: 'deepseek-official', model: 'deepseek-v4-flash', period: 'offpeak' } as const

export const tokens = (outputTokens: number, fields = {}) => ({
  requests: 1,
  inputTokens: 0,
  cacheReadTokens: 0,
  outputTokens,
  reasoningTokens: null,
  rereadTokens: 0,
  ...fields,
})

export const stretch = (level: Tier, output: number, fields: Partial<Stretch> = {}): Stretch => ({
  ...flash,
  effort: level,
  level,
  ownEffort: 'high',
  source: 'auto',
  step: 1,
  lastStep: 1,
  attempts: 1,
  cause: null,
  ms: 2000,
  tokens: tokens(output),
  ...fields,
})

export const side = (purpose: SideRequest['purpose'], output: number, fields = {}): SideRequest => ({
  ...flash,
  purpose,
  effort: 'off',
  ts: NOON,
  ms: 500,
  tokens: tokens(output),
  ...fields,
})

/** A turn in the project `shop` that was judged `tier`, and wrote 1,000 tokens at `level`. */
export function turn(tier: Tier, fields: Partial<Row> = {}): Row {
  const { level = tier, source = 'auto' } = fields
  return {
    ...flash,
    turn: 1,
    ts: NOON,
    task: 'Add a test for the parser',
    tier,
    score: 3,
    reasons: [],
    thresholds: { high: 3, max: 6 },
    source,
    changes: [],
    level,
    effort: level,
    mapping: 'exact',
    ownEffort: 'high',
    triggered_by: 'content',
    labels: [],
    note: '',
    project: 'shop',
    outcome: 'completed',
    stretches: [stretch(level ?? 'high', 1000, { source, level })],
    ...fields,
  }
}

export const pickedOnce = (judged: Tier, to: Tier, fields: Partial<Row> = {}) =>
  turn(judged, { level: to, source: 'once', changes: [{ kind: 'once', to }], ...fields })

export const followUp = (to: Tier, fields: Partial<Row> = {}) =>
  turn('low', {
    task: 'Take another, deeper pass',
    level: to,
    source: 'once',
    reasons: [{ id: 'redo', weight: 0, words: [] }],
    changes: [{ kind: 'redo', to }],
    ...fields,
  })

export function hurried(judged: Tier, fields: Partial<Row> = {}) {
  const cause = { kind: 'hurry', to: 'low' } as const
  const stretches = [stretch(judged, 1000), stretch('low', 100, { source: 'hurry', cause })]
  return turn(judged, { level: 'low', source: 'hurry', changes: [cause], stretches, ...fields })
}
