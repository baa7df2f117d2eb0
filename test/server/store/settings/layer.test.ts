import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { parse } from 'yaml'
import { dictionaries, wordsIn } from '../../../../locale/index.ts'
import { describeProblem } from '../../../../locale/store/problems.ts'
import { defaults } from '../../../../server/contract/settings.ts'
import { applyLayer, fieldsOf, flatten } from '../../../../server/store/settings/layer.ts'

const fields = fieldsOf('config')
const read = (yaml) => applyLayer(defaults, flatten(parse(yaml)), 'config')

it('has a field for every default, and takes the defaults themselves', () => {
  expect([...fields.keys()].toSorted()).toEqual([...flatten(defaults).keys()].toSorted())
  expect(applyLayer(defaults, flatten(defaults), 'request')).toMatchObject({ settings: defaults, problems: [] })
})

describe('a config as people write it', () => {
  it.each([
    ['ceiling: HIGH', { ceiling: 'high' }],
    ['ceiling: " ｈｉｇｈ "', { ceiling: 'high' }],
    ['mode: Manual', { mode: 'manual' }],
    ['enabled: "False"', { enabled: false }],
    ['notify: yes', { notify: true }],
    ['log: 1', { log: true }],
    ['escalateAfter: "5"', { escalateAfter: 5 }],
    ['escalateAfter: ５', { escalateAfter: 5 }],
    ['freeSwitchTokens: 30,000', { freeSwitchTokens: 30_000 }],
    ['freeSwitchTokens: 30K', { freeSwitchTokens: 30_000 }],
    ['judge: { scoreHigh: "2.5" }', { judge: { scoreHigh: 2.5, scoreMax: 6 } }],
    ['judge.scoreMax: 8', { judge: { scoreHigh: 3, scoreMax: 8 } }],
    ['judge: { lengthTiers: "100，200" }', { judge: { lengthTiers: [100, 200] } }],
    ['providers: deepseek-official', { providers: ['deepseek-official'] }],
    ['maxKeywords: 账本，对账、 ledger', { maxKeywords: ['账本', '对账', 'ledger'] }],
    ['maxKeywords: [404, " a, b ", "", null]', { maxKeywords: ['404', 'a, b'] }],
    ['maxKeywords: ["c++(", __proto__, 🔥]', { maxKeywords: ['c++(', '__proto__', '🔥'] }],
    ['efforts: { max: xhigh }', { efforts: { low: defaults.efforts.low, max: ['xhigh'] } }],
    ['maxKeywords: 对账；race condition; 盘点', { maxKeywords: ['对账', 'race condition', '盘点'] }],
    ['efforts: { low: ｈｉｇｈ　Low }', { efforts: { low: ['high', 'low'] } }],
    ['judge: { lengthTiers: 160 500 }', { judge: { lengthTiers: [160, 500] } }],
    ['language: zh-CN', { language: 'zh' }],
    ['periodOverride: Off-Peak', { periodOverride: 'offpeak' }],
    ['subagents: false', { subagents: 'off' }],
    ['judgeUrl: " http：//127.0.0.1：8765/judge "', { judgeUrl: 'http://127.0.0.1:8765/judge' }],
    ['judgeUrl: none', { judgeUrl: '' }],
    ['providers: all', { providers: [] }],
    ['providers: "*"', { providers: [] }],
    ['providers: [All]', { providers: [] }],
    ['providers: 全部', { providers: [] }],
    ['providers: none', { providers: ['none'] }],
    ['maxKeywords: None', { maxKeywords: [] }],
    ['judge: { hardKeywords: 无, lengthTiers: none }', { judge: { hardKeywords: [], lengthTiers: [] } }],
    ['maxKeywords: [none]', { maxKeywords: ['none'] }],
    ['offKeywords: no', { offKeywords: ['no'] }],
    [
      '{ subagentTools: none, rules: none, longThreshold: unset }',
      { subagentTools: [], rules: [], longThreshold: null },
    ],
    ['maxKeywords: [对账，分库]', { maxKeywords: ['对账', '分库'] }],
    ['maxKeywords: [对账、分库, sharding]', { maxKeywords: ['对账', '分库', 'sharding'] }],
    ['maxKeywords: "[对账, sharding]"', { maxKeywords: ['对账', 'sharding'] }],
    ['maxKeywords: ["[对账, sharding]"]', { maxKeywords: ['对账', 'sharding'] }],
    ['maxKeywords: [[对账, sharding]]', { maxKeywords: ['对账', 'sharding'] }],
    ['maxKeywords: 【对账，分库】', { maxKeywords: ['对账', '分库'] }],
    ['maxKeywords: ［“对账”，“分库”］', { maxKeywords: ['对账', '分库'] }],
    [`maxKeywords: '["a, b", ''c'', arr[0]]'`, { maxKeywords: ['a, b', 'c', 'arr[0]'] }],
    ['maxKeywords: "[WIP], [draft]"', { maxKeywords: ['[WIP]', '[draft]'] }],
    ['maxKeywords: ["[WIP]", "arr[0]"]', { maxKeywords: ['[WIP]', 'arr[0]'] }],
    ['efforts: { max: [xhigh，max], low: "[low high]" }', { efforts: { max: ['xhigh', 'max'], low: ['low', 'high'] } }],
    ['{ floor: 高, ceiling: 最高 }', { floor: 'high', ceiling: 'max' }],
    ['efforts.max: [very high]', { efforts: { max: ['very high'] } }],
    ['floor: none', { floor: 'low' }],
    ['freeSwitchTokens: 16.1k', { freeSwitchTokens: 16_100 }],
    ['freeSwitchTokens: 2.4万', { freeSwitchTokens: 24_000 }],
    ['freeSwitchTokens: 24 000', { freeSwitchTokens: 24_000 }],
    ['judge: { scoreHigh: ".5", scoreMax: "6.500" }', { judge: { scoreHigh: 0.5, scoreMax: 6.5 } }],
    ['judge.lengthTiers: 1,200', { judge: { lengthTiers: [1200] } }],
    ['judge.lengthTiers: 160,500,1,200', { judge: { lengthTiers: [160, 500, 1200] } }],
    ['judge.lengthTiers: 160,500,1200', { judge: { lengthTiers: [160, 500, 1200] } }],
    ['secondOpinion: Unsure', { secondOpinion: 'unsure' }],
    ['secondOpinion: false', { secondOpinion: 'off' }],
    ['escalateOnGrowth: off', { escalateOnGrowth: false }],
  ])('reads %s', (yaml, settings) => {
    expect(read(yaml)).toMatchObject({ settings, problems: [] })
  })

  it.each(['', '{}', 'floor:', 'judge:', 'efforts:\n  low:', 'maxKeywords:', 'subagentTools:', 'judgeUrl:'])(
    'takes %j for the defaults',
    (yaml) => {
      expect(read(yaml).settings).toEqual(defaults)
      expect(read(yaml).problems).toEqual([])
    },
  )
})

describe("the earlier plugins' values", () => {
  it.each([
    ['defaultEffort: "off"', { defaultEffort: 'low' }],
    ['defaultEffort: false', { defaultEffort: 'low' }],
    ['peakCap: "off"', { peakCap: 'low' }],
    ['peakCap: false', { peakCap: 'low' }],
    ['peakCap: null', { peakCap: 'max' }],
    ['judgeTimeoutMs: 5', { judgeTimeoutMs: 100 }],
    ['judgeTimeoutMs: 60000', { judgeTimeoutMs: 10_000 }],
  ])('reads %s', (yaml, settings) => {
    expect(read(yaml)).toMatchObject({ settings, problems: [] })
  })
})

describe('a bad value', () => {
  it.each([
    ['floor: medium', 'floor has "medium". Use one of low, high, max.'],
    ['enabled: maybe', 'enabled has "maybe". Use true or false.'],
    ...['off', 'false', 'None'].map((word) => [`ceiling: ${word}`, 'That could mean no ceiling, or the lowest one']),
    ['peakCap: none', 'Use one of low, high, max'],
    ['secondOpinion: true', 'Use one of off, unsure, always'],
    ['escalateAfter: 0', 'escalateAfter has 0. Use a whole number in 1–100'],
    ['escalateAfter: 1.5', 'Use a whole number in 1–100'],
    ['freeSwitchTokens: "32.000"', 'with no decimal point'],
    ['longThreshold: "２．０００"', 'with no decimal point'],
    ['judge: { scoreHigh: .nan }', 'Use a number in 0–100'],
    ['judge: { scoreHigh: "2,5" }', 'Use a number in 0–100'],
    ['judge: { lengthTiers: [500, 160] }', 'Use up to three rising whole numbers'],
    ['judge: { lengthTiers: [1,200] }', 'Use up to three rising whole numbers'],
    ['judge: strict', 'judge has "strict". It must hold keys and their values.'],
    ['judge: { scoreLow: 1 }', 'judge.scoreLow has 1. There is no such setting.'],
    ['celing: high', 'celing has "high". There is no such setting.'],
    ['__proto__: { enabled: false }', 'There is no such setting'],
    ['[auto]', 'config has ["auto"]. It must hold keys'],
    ['maxKeywords: [{ a: 1 }]', 'Use at most 500 words'],
    [`maxKeywords: ${'长'.repeat(201)}`, 'of up to 200 characters'],
    ['judgeUrl: localhost:8765', 'Use an address that starts with http://'],
    ['judge: { scoreHigh: 7 }', 'judge.scoreHigh has 7. The score for high cannot be above the score for max.'],
    ['rules: [max]', 'Rule 1: It must hold keys and their values.'],
    [`rules: [${'{ words: a, tier: max },'.repeat(201)}]`, 'Use at most 200 rows'],
    ['subagentTools: [{ toolname: a }]', 'Row 1, toolname: There is no such setting.'],
    ['subagentTools: [{ toolName: a b }]', 'Row 1, toolName: Use up to 64 letters'],
    ['subagentTools: [{ enableRunInBackground: true }]', 'these tools always wait for the child'],
    ['subagentTools: [{ toolName: a }, { toolName: a }]', 'Row 2: An earlier row has the same toolName.'],
  ])('in %s is named and falls back, and the good keys stay', (yaml, message) => {
    const { settings, problems } = applyLayer(defaults, flatten(parse(yaml)).set('notify', true), 'config')
    expect(problems.map((problem) => problem.message)).toEqual([expect.stringContaining(message)])
    expect(settings).toEqual({ ...defaults, notify: true })
  })

  it('is both ends of a floor above its ceiling', () => {
    const { settings, problems } = read('{ floor: max, ceiling: low }')
    expect(problems.map(({ key }) => key)).toEqual(['floor', 'ceiling'])
    expect(settings).toEqual(defaults)
  })

  it('does not show the password of an address', () => {
    const { problems } = read('judgeUrl: http://me:hunter2@127.0.0.1/judge')
    expect(problems).toMatchObject([{ key: 'judgeUrl', code: 'url' }])
    expect(JSON.stringify(problems)).not.toContain('hunter2')
  })

  it('never throws, has words in both languages, and leaves settings that are good when read again', async () => {
    const inRows = [
      'words',
      'project',
      'tier',
      'ceiling',
      'toolName',
      'reasoningEffort',
      'maxDepth',
      'toolFilter',
      'persona',
    ]
    const row = fc.dictionary(fc.constantFrom(...inRows), fc.oneof(fc.constant('max'), fc.jsonValue()))
    const keys = fc.oneof(fc.constantFrom(...fields.keys()), fc.constantFrom('rules', 'subagentTools'), fc.string())
    const written = fc.dictionary(keys, fc.oneof(fc.jsonValue(), fc.array(row, { maxLength: 3 })))
    await fc.assert(
      fc.property(written, (config) => {
        const { settings, problems } = applyLayer(defaults, flatten(config), 'config')
        for (const { code } of problems) expect(dictionaries.zh.problem).toHaveProperty([code])
        expect(applyLayer(defaults, flatten(settings), 'saved')).toMatchObject({ settings, problems: [] })
      }),
      { seed: 7, numRuns: 300 },
    )
  })
})

it('fills in a subagent tool row', () => {
  const reasoningEffort = { allowed: ['low', 'medium', 'high', 'xhigh', 'max'], default: 'medium' }
  expect(read('subagentTools: [{}, { provider: Fork }]').settings.subagentTools).toEqual([
    { provider: 'spawn', toolName: 'subagent_task', reasoningEffort, maxDepth: 3 },
    { provider: 'fork', toolName: 'subagent_fork', reasoningEffort, maxDepth: 3 },
  ])
})

describe('rules', () => {
  it('are read as people type them', () => {
    const { settings, problems } = read(`
      rules:
        - { words: [settlement，对账], tier: MAX }
        - { words: changelog, tier: 低, project: }
        - { project: 2024, floor: High, words: [] }
        - { project: 'C:\\Work\\支付', model: deepseek-v4-pro, ceiling: high }`)
    expect([settings.rules, problems]).toStrictEqual([
      [
        { words: ['settlement', '对账'], tier: 'max' },
        { words: ['changelog'], tier: 'low' },
        { project: '2024', floor: 'high' },
        { project: 'C:\\Work\\支付', model: 'deepseek-v4-pro', ceiling: 'high' },
      ],
      [],
    ])
  })

  it('may be one rule without a list', () => {
    expect(read('rules: { words: a, tier: max }').settings.rules).toEqual([{ words: ['a'], tier: 'max' }])
  })

  it.each([
    ['{ tier: max }', 'Rule 2: It needs a condition'],
    ['{ words: [], tier: max }', 'Rule 2: It needs a condition'],
    ['{ words: b }', 'Rule 2: It needs an effect'],
    ['{ project: b, floor: max, ceiling: high }', 'Rule 2: The floor cannot be above the ceiling.'],
    ['{ project: b, ceiling: off }', 'Rule 2, ceiling: That could mean no ceiling'],
    ['{ words: b, tier: ultra }', 'Rule 2, tier: Use one of low, high, max.'],
    ['{ words: b, projcet: c, tier: max }', 'Rule 2, projcet: There is no such setting.'],
    ['null', 'Rule 2: It must hold keys'],
  ])('that are good stay, when %s is named by its position', (bad, message) => {
    const { settings, problems } = read(`rules: [{ words: a, tier: max }, ${bad}, { model: c, floor: high }]`)
    expect(problems).toMatchObject([{ key: 'rules', position: 2, message: expect.stringContaining(message) }])
    expect(settings.rules).toEqual([
      { words: ['a'], tier: 'max' },
      { model: 'c', floor: 'high' },
    ])
  })

  it('that are bad are explained in Chinese too', () => {
    const [problem] = read('rules: [{ words: a, tier: ultra }]').problems
    expect(describeProblem(wordsIn('zh'), problem)).toBe('第 1 条规则的 tier：应为 low, high, max 之一。')
  })
})

it('leaves the lists that version 2 saved as they are', () => {
  const saved = { maxKeywords: ['none'], offKeywords: ['你好，世界', '[a, b]'], judge: { lengthTiers: [1, 200] } }
  expect(applyLayer(defaults, flatten(saved), 'saved')).toMatchObject({ settings: saved, problems: [] })
})
