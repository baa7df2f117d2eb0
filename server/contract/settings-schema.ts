import * as v from 'valibot'
import type { Rule } from './rules.ts'
import * as field from './settings-fields.ts'
import { between, expecting, NOTHING, oneOf, orUnset, row, rows, tier, yesOrNo } from './settings-fields.ts'
import { isAbove } from './tiers.ts'
import { choice, decimal, flag, orWord, whole } from './values.ts'

/** Where a value was written: the plugin's row, settings.json, or a request to save. */
export type Origin = 'config' | 'saved' | 'request'

const isSet = (value: unknown) => value != null && !(Array.isArray(value) && value.length === 0)

const ruleWith = (words: typeof field.typedWords) =>
  v.pipe(
    row({
      words: v.nullish(words),
      project: v.nullish(field.text),
      model: v.nullish(field.text),
      tier: v.nullish(tier),
      floor: v.nullish(tier),
      ceiling: v.nullish(field.ceiling),
    }),
    v.transform((written): Rule => Object.fromEntries(Object.entries(written).filter(([, value]) => isSet(value)))),
    v.check((rule) => !!(rule.words ?? rule.project ?? rule.model), 'no-condition'),
    v.check((rule) => !!(rule.tier ?? rule.floor ?? rule.ceiling), 'no-effect'),
    v.check((rule) => !isAbove(rule.floor ?? 'low', rule.ceiling ?? 'max'), 'order'),
  )

/** A row as dsh-subagent-effort takes it. */
const subagentTool = v.pipe(
  row({
    /** The host's way of starting a child: `spawn` or `fork`. */
    provider: v.nullish(field.id, 'spawn'),
    toolName: v.nullish(v.pipe(field.text, v.regex(/^[\w-]{1,64}$/, 'tool-name'))),
    enableRunInBackground: v.nullish(expecting('tool-waits', v.pipe(flag, v.value(false)))),
    backgroundMode: v.nullish(oneOf(['one-shot'])),
    reasoningEffort: v.nullish(
      row({
        mode: v.nullish(oneOf(['model-select'])),
        allowed: v.nullish(v.pipe(field.ids, v.nonEmpty('text')), ['low', 'medium', 'high', 'xhigh', 'max']),
        default: v.nullish(field.id, 'medium'),
        onUnavailable: v.nullish(oneOf(['error'])),
      }),
      {},
    ),
    maxDepth: v.nullish(
      expecting('choice', v.union([whole(0), choice(['provider-managed'])]), '0, 1, 2…, provider-managed'),
      3,
    ),
    agentOptions: v.nullish(v.looseObject({ maxTokens: v.optional(between(1, 100_000_000)) }, 'group')),
    persona: v.nullish(v.string('text')),
    toolFilter: v.nullish(row({ allow: v.optional(field.typedWords), deny: v.optional(field.typedWords) })),
  }),
  v.transform(({ provider, toolName, reasoningEffort, maxDepth, agentOptions, persona, toolFilter }) => ({
    provider,
    toolName: toolName ?? (provider === 'fork' ? 'subagent_fork' : 'subagent_task'),
    reasoningEffort: { allowed: reasoningEffort.allowed, default: reasoningEffort.default },
    maxDepth,
    ...(agentOptions && { agentOptions }),
    ...(persona && { persona }),
    ...(toolFilter && { toolFilter }),
  })),
)

const providers = v.pipe(
  field.typedWords,
  v.transform((names) => (names.some((name) => v.is(choice(['all', 'any', '*', '全部', '所有']), name)) ? [] : names)),
)

const score = expecting('number', decimal(0, 100), '0–100')
const clampedTimeout = v.pipe(
  decimal(-Infinity, Infinity),
  v.toMinValue(100),
  v.toMaxValue(10_000),
  v.transform(Math.round),
)

/** The config also takes what the earlier plugins took there: any time limit, and an empty `peakCap` for no cap. */
export function settingsSchema(origin: Origin) {
  const words = origin === 'saved' ? field.savedWords : field.typedWords
  const keywords = orWord(NOTHING, [], words)
  const steps = v.pipe(
    field.lengthSteps,
    v.check((lengths) => origin === 'saved' || !field.isSplitThousand(lengths)),
  )
  return v.object({
    enabled: yesOrNo,
    mode: oneOf(['auto', 'manual']),
    /** Empty is all. */
    providers,
    global: yesOrNo,
    respectExplicit: yesOrNo,
    efforts: v.object({ low: field.ids, high: field.ids, max: field.ids }),
    floor: orWord(['none', '无'], 'low', tier),
    ceiling: field.ceiling,
    rules: rows(ruleWith(words)),
    allowOff: yesOrNo,
    judge: v.object({
      scoreHigh: score,
      scoreMax: score,
      lengthTiers: expecting('lengths', orWord(NOTHING, [], steps)),
      judgeMaxChars: between(100, 100_000),
      hardKeywords: keywords,
      broadKeywords: keywords,
    }),
    maxKeywords: keywords,
    offKeywords: keywords,
    continuationKeywords: keywords,
    politenessPrefixes: keywords,
    longThreshold: orUnset(between(1, 1_000_000)),
    shortThreshold: orUnset(between(0, 1_000_000)),
    defaultEffort: orWord(['false'], 'low', orUnset(tier)),
    secondOpinion: oneOf(['off', 'unsure', 'always'], { false: 'off', no: 'off', none: 'off', never: 'off' }),
    /** Empty is off. */
    judgeUrl: expecting('url', orWord([...NOTHING, 'off'], '', field.address)),
    judgeTimeoutMs: expecting('whole', origin === 'config' ? clampedTimeout : whole(100, 10_000), '100–10000'),
    escalateOnGrowth: yesOrNo,
    escalateOnError: yesOrNo,
    escalateAfter: between(1, 100),
    escalateTo: oneOf(['next', 'max']),
    switching: oneOf(['eager', 'balanced', 'thrifty']),
    freeSwitchTokens: between(0, 10_000_000),
    costAware: yesOrNo,
    /** `max` is no cap. */
    peakCap: origin === 'config' ? v.nullable(tier, 'max') : tier,
    periodOverride: orUnset(oneOf(['peak', 'offpeak'], { 'off-peak': 'offpeak' })),
    subagents: oneOf(['auto', 'off'], { false: 'off', true: 'auto' }),
    subagentTools: v.pipe(
      rows(subagentTool),
      v.checkItems(
        (tool, index, all) => all.findIndex(({ toolName }) => toolName === tool.toolName) === index,
        'tool-twice',
      ),
    ),
    notify: yesOrNo,
    log: yesOrNo,
    language: oneOf(['auto', 'zh', 'en'], { 'zh-cn': 'zh', 'en-us': 'en', 中文: 'zh', english: 'en' }),
  })
}
