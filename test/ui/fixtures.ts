import type { ModelView, Row, SessionView, Usage } from '../../server/http/wire.ts'

export const flash: ModelView = {
  provider: 'deepseek-official',
  model: 'deepseek-v4-flash',
  name: 'DeepSeek-V4-Flash',
  efforts: ['off', 'low', 'high', 'max'],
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
  once: null,
  dropping: false,
  model: flash,
  ownEffort: 'high',
  missTokens: { low: 0, high: 0, max: 0 },
  period: null,
  more: false,
  ...fields,
})
