import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { parse } from 'yaml'
import { defaults } from '../../../server/settings/defaults.ts'
import { fields } from '../../../server/settings/fields.ts'
import { applyLayer, flatten } from '../../../server/settings/layer.ts'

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
    ['floor: medium', 'floor must be one of low, high, max; got "medium"'],
    ['enabled: maybe', 'enabled must be true or false; got "maybe"'],
    ['escalateAfter: 0', 'escalateAfter must be a number in 1–100; got 0'],
    ['escalateAfter: 1.5', 'escalateAfter must be a number in 1–100; got 1.5'],
    ['judge: { scoreHigh: .nan }', 'judge.scoreHigh must be a number'],
    ['judge: { lengthTiers: [500, 160] }', 'judge.lengthTiers must be up to three rising whole numbers'],
    ['judge: strict', 'judge must hold keys and their values; got "strict"'],
    ['judge: { scoreLow: 1 }', 'judge.scoreLow is not a setting'],
    ['celing: high', 'celing is not a setting'],
    ['__proto__: { enabled: false }', '__proto__ is not a setting'],
    ['[auto]', 'config must hold keys and their values'],
    ['maxKeywords: [{ a: 1 }]', 'maxKeywords must be a list of at most 500 words'],
    [`maxKeywords: ${'长'.repeat(201)}`, 'of at most 200 characters'],
    ['judgeUrl: localhost:8765', 'judgeUrl must be empty, or an http or https address'],
    ['judge: { scoreHigh: 7 }', 'judge.scoreHigh is on the wrong side of judge.scoreMax'],
    ['subagentTools: [{ toolname: a }]', 'toolname'],
    ['subagentTools: [{ enableRunInBackground: true }]', 'these tools always wait for the child'],
    ['subagentTools: [{ toolName: a }, { toolName: a }]', 'two rows share a toolName'],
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

  it('never throws, and leaves settings that are good when read again', async () => {
    const written = fc.dictionary(fc.oneof(fc.constantFrom(...fields.keys()), fc.string()), fc.jsonValue())
    await fc.assert(
      fc.property(written, (config) => {
        const { settings } = applyLayer(defaults, flatten(config), 'config')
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
