import type { ModelView, Preview, SessionView } from '../../server/contract/routes.ts'
import type { EffortChoice, Row, Stretch, Usage } from '../../server/contract/row.ts'
import type { Tier } from '../../server/contract/tiers.ts'

export const flash: ModelView = {
  provider: 'deepseek-official',
  model: 'deepseek-v4-flash',
  name: 'DeepSeek-V4-Flash',
  efforts: ['off', 'low', 'high', 'max'],
  sameOnWire: [],
  refused: [],
  tiers: {
    low: { effort: 'low', mapping: 'exact' },
    high: { effort: 'high', mapping: 'exact' },
    max: { effort: 'max', mapping: 'exact' },
  },
}

/** A judged turn that went out at its tier. */
export function makeRow(fields: Partial<Row> = {}): Row {
  const tier = fields.tier ?? 'high'
  return {
    turn: 1,
    ts: Date.UTC(2026, 11, 26, 4) / 1000,
    task: 'Add a test for the parser',
    tier,
    score: { low: 0, high: 3, max: 6 }[tier],
    reasons: [],
    thresholds: { high: 3, max: 6 },
    triggered_by: 'content',
    labels: [],
    note: '',
    source: 'auto',
    changes: [],
    level: tier,
    provider: flash.provider,
    model: flash.model,
    effort: tier,
    mapping: 'exact',
    ownEffort: 'high',
    period: 'offpeak',
    ...fields,
  }
}

export const makePreview = (fields: Partial<Preview> = {}): Preview => ({
  isCommand: false,
  isLocalGuess: false,
  advice: null,
  pinOffer: null,
  ...makeRow(fields),
})

export const makeChoice = (fields: Partial<EffortChoice> = {}): EffortChoice => ({
  source: 'auto',
  level: 'high',
  effort: fields.level ?? 'high',
  mapping: 'exact',
  changes: [],
  ...fields,
})

/** Steps `step` to `lastStep` at one effort, which wrote `outputTokens` with nine tenths of the prompt cached. */
export const makeStretch = (effort: Tier, outputTokens: number, fields: Partial<Stretch> = {}): Stretch => ({
  provider: flash.provider,
  model: flash.model,
  effort,
  level: effort,
  source: 'auto',
  ownEffort: 'high',
  period: 'offpeak',
  step: 1,
  lastStep: 1,
  attempts: 1,
  ms: 2000,
  cause: null,
  tokens: {
    requests: 1,
    inputTokens: 1000,
    cacheReadTokens: 9000,
    outputTokens,
    reasoningTokens: null,
    rereadTokens: 0,
  },
  ...fields,
})

/** A turn that began at low and rose at its fourth step. */
export const risenRow = makeRow({
  tier: 'low',
  level: 'high',
  effort: 'high',
  stretches: [
    makeStretch('low', 300, { lastStep: 3 }),
    makeStretch('high', 600, { step: 4, lastStep: 5, cause: { kind: 'steering', from: 'low', to: 'high' } }),
  ],
})

export const makeUsage = (effort: string | null, tokens: number, fields: Partial<Usage> = {}): Usage => ({
  requests: 1,
  inputTokens: 1000,
  cacheReadTokens: 9000,
  outputTokens: tokens,
  reasoningTokens: null,
  outputByEffort: [{ effort, tokens }],
  rereadTokens: 0,
  ms: 2000,
  ...fields,
})

export const makeView = (fields: Partial<SessionView> = {}): SessionView => ({
  source: 'auto',
  next: null,
  lastAutomatic: null,
  hold: null,
  running: null,
  redo: { refusal: 'no-turn' },
  project: 'shop',
  once: null,
  dropping: false,
  model: flash,
  ownEffort: 'high',
  missTokens: { low: 0, high: 0, max: 0 },
  period: null,
  more: false,
  ...fields,
})

export const topOnly: ModelView = {
  provider: 'other',
  model: 'top-only',
  name: 'Top only',
  efforts: ['xhigh', 'max'],
  sameOnWire: [],
  refused: [],
  tiers: {
    low: { effort: 'xhigh', mapping: 'raised' },
    high: { effort: 'xhigh', mapping: 'raised' },
    max: { effort: 'max', mapping: 'exact' },
  },
}

export const noEfforts: ModelView = {
  provider: 'other',
  model: 'plain',
  name: 'Plain',
  efforts: [],
  tiers: null,
  sameOnWire: [],
  refused: [],
}

export const heldRow = makeRow({
  tier: 'low',
  level: 'high',
  effort: 'high',
  changes: [{ kind: 'hold', from: 'low', to: 'high', missTokens: 180_000 }],
})
export const holdWords =
  'Although low would do, it stays at high for the cache, since switching means about $0.03 extra'

export const manyRows = (count: number, fields: Partial<Row> = {}) =>
  Array.from({ length: count }, (_, i) => makeRow({ turn: i + 1, task: `message ${i + 1}`, ...fields }))
