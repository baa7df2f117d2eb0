import * as v from 'valibot'
import { tiers } from '../contract/tiers.ts'
import { subagentTools } from './subagent-tools.ts'
import type { Problem } from '../contract/settings.ts'
import {
  BETWEEN_TERMS,
  choice,
  decimal,
  flag,
  ids,
  listOf,
  MAX_WORD_LENGTH,
  MAX_WORDS,
  orUnset,
  whole,
  words,
} from '../contract/values.ts'

export interface Field {
  schema: v.GenericSchema
  code: Problem['code']
  expected: string
  /** Serves the row's config in place of `schema`, where an earlier plugin took more there. */
  inConfig?: v.GenericSchema
}

const yesOrNo: Field = { schema: flag, code: 'boolean', expected: 'true, false' }
const wordList: Field = { schema: words, code: 'words', expected: `${MAX_WORDS} × ${MAX_WORD_LENGTH}` }
const idList: Field = { ...wordList, schema: ids }

const oneOf = (options: readonly string[], aliases?: Record<string, string>): Field => ({
  schema: choice(options, aliases),
  code: 'choice',
  expected: options.join(', '),
})
const between = (min: number, max: number, kind: (min: number, max: number) => v.GenericSchema = whole): Field => ({
  schema: kind(min, max),
  code: 'number',
  expected: `${min}–${max}`,
})
const unsettable = (field: Field): Field => ({ ...field, schema: orUnset(field.schema) })

// Some YAML writers turn a bare `off` into `false`.
const tier = oneOf(tiers, { off: 'low', false: 'low' })

const lengthTiers = v.pipe(
  listOf(whole(1, 1_000_000), BETWEEN_TERMS),
  v.maxLength(3),
  v.checkItems((length, index, all) => length > (all[index - 1] ?? 0)),
)

// fetch() refuses a URL with a password in it.
const isPlainHttp = (text: string) => {
  const url = URL.parse(text)
  return url !== null && /^https?:$/.test(url.protocol) && !url.username && !url.password
}
const judgeUrl = v.pipe(
  v.string(),
  v.normalize('NFKC'),
  v.trim(),
  v.check((text) => text === '' || isPlainHttp(text)),
)

/** Every setting, by its dotted key. */
export const fields = new Map<string, Field>(
  Object.entries({
    enabled: yesOrNo,
    mode: oneOf(['auto', 'manual']),
    providers: wordList,
    global: yesOrNo,
    respectExplicit: yesOrNo,
    'efforts.low': idList,
    'efforts.high': idList,
    'efforts.max': idList,
    floor: tier,
    ceiling: tier,
    allowOff: yesOrNo,
    'judge.scoreHigh': between(0, 100, decimal),
    'judge.scoreMax': between(0, 100, decimal),
    'judge.lengthTiers': { schema: lengthTiers, code: 'lengths', expected: '' },
    'judge.judgeMaxChars': between(100, 100_000),
    'judge.hardKeywords': wordList,
    'judge.broadKeywords': wordList,
    maxKeywords: wordList,
    offKeywords: wordList,
    continuationKeywords: wordList,
    politenessPrefixes: wordList,
    longThreshold: unsettable(between(1, 1_000_000)),
    shortThreshold: unsettable(between(0, 1_000_000)),
    defaultEffort: unsettable(tier),
    judgeUrl: { schema: judgeUrl, code: 'url', expected: '' },
    judgeTimeoutMs: {
      ...between(100, 10_000),
      inConfig: v.pipe(decimal(-Infinity, Infinity), v.toMinValue(100), v.toMaxValue(10_000), v.transform(Math.round)),
    },
    escalateOnError: yesOrNo,
    escalateAfter: between(1, 100),
    escalateTo: oneOf(['next', 'max']),
    switching: oneOf(['eager', 'balanced', 'thrifty']),
    freeSwitchTokens: between(0, 10_000_000),
    costAware: yesOrNo,
    peakCap: { ...tier, inConfig: v.nullable(tier.schema, 'max') },
    periodOverride: unsettable(oneOf(['peak', 'offpeak'], { 'off-peak': 'offpeak' })),
    subagents: oneOf(['auto', 'off'], { false: 'off', true: 'auto' }),
    subagentTools: { schema: subagentTools, code: 'tools', expected: '' },
    notify: yesOrNo,
    log: yesOrNo,
    language: oneOf(['auto', 'zh', 'en'], { 'zh-cn': 'zh', 'en-us': 'en', 中文: 'zh', english: 'en' }),
  } satisfies Record<string, Field>),
)
