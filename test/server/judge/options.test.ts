import { describe, expect, it } from 'vitest'
import { judgeConversation } from '../../../server/judge/index.ts'
import { easy, hard, ordinary } from '../../messages.ts'
import { idsOf, tierOf, verdictOn, wordsOf } from './ask.ts'

const unknown = 'zorp the blivet'

describe('thresholds', () => {
  const { score } = verdictOn(ordinary)

  it.each([
    [{ scoreHigh: score + 0.1, scoreMax: 9 }, 'low'],
    [{ scoreHigh: score }, 'high'],
    [{ scoreMax: score }, 'max'],
    [{ judge: { scoreMax: score } }, 'max'],
  ])('%j moves the tier to %s and leaves the score', (options, tier) => {
    expect(verdictOn(ordinary, options)).toMatchObject({ tier, score })
  })

  it('do not overrule a wish or small talk', () => {
    expect(tierOf(hard, { scoreHigh: 50, scoreMax: 100 })).toBe('max')
    expect(tierOf('thanks', { scoreHigh: -5, scoreMax: -2 })).toBe('low')
  })
})

describe('lengthTiers', () => {
  const points = (text: string, lengthTiers: number[]) =>
    verdictOn(text, { lengthTiers }).reasons.find(({ id }) => id === 'length')?.weight

  it('add points for each limit passed', () => {
    const limits = [[99], [5, 99], [5, 10, 99], [5, 10, 12]]
    expect(limits.map((lengthTiers) => points(unknown, lengthTiers))).toEqual([undefined, 1, 2, 4])
  })

  it('count only the words of the user', () => {
    expect(points(`look\n\`\`\`\n${'x'.repeat(900)}\n\`\`\``, [160, 500, 1200])).toBeUndefined()
  })
})

describe('judgeMaxChars', () => {
  const padding = 'lorem ipsum '.repeat(400)
  const wishes = (text: string, options = {}) => idsOf(text, options).includes('wish-utmost')

  it('keeps the head and the tail', () => {
    expect(wishes(`think harder. ${padding}${padding}`)).toBe(true)
    expect(wishes(`${padding}${padding} think harder`)).toBe(true)
    expect(wishes(`${padding} think harder ${padding}`)).toBe(false)
  })

  it('reads the middle when raised, and less when lowered', () => {
    expect(wishes(`${padding} think harder ${padding}`, { judgeMaxChars: 20_000 })).toBe(true)
    expect(wishes(`${padding.slice(0, 200)} think harder ${padding.slice(0, 200)}`, { judgeMaxChars: 100 })).toBe(false)
  })
})

describe('keywords', () => {
  it.each([
    ['hardKeywords', unknown, 2],
    ['broadKeywords', unknown, 3],
  ])('%s add points', (list, text, points) => {
    expect(verdictOn(text, { [list]: ['blivet'] }).score).toBeCloseTo(verdictOn(text).score + points)
  })

  it('maxKeywords give max', () => {
    expect(tierOf('git status, 祭出大招', { maxKeywords: ['大招'] })).toBe('max')
    expect(wordsOf('git status, 祭出大招', 'max-keyword', { maxKeywords: ['大招'] })).toEqual(['大招'])
  })

  it('offKeywords are small talk only when nothing else is said', () => {
    expect(verdictOn('Zorp zorp!', { offKeywords: ['zorp'] })).toMatchObject({ tier: 'low', triggeredBy: 'short' })
    expect(tierOf(`zorp, ${ordinary}`, { offKeywords: ['zorp'] })).toBe('high')
  })

  it('continuationKeywords resume the open task', () => {
    expect(tierOf([hard, 'OK.', 'vamos'], { continuationKeywords: ['vamos'] })).toBe('max')
    expect(tierOf([hard, 'OK.', 'vamos'])).not.toBe('max')
  })

  it('politenessPrefixes are skipped at the start only', () => {
    const options = { politenessPrefixes: ['启禀陛下', 'mighty architect'] }
    expect(tierOf([hard, 'OK.', '启禀陛下，继续'], options)).toBe('max')
    expect(verdictOn(`Mighty architect, ${easy}`, options).score).toBe(verdictOn(easy).score)
    expect(idsOf('draw a mighty architect. architect it', options)).toContain('design')
  })

  it.each([
    ['c++', 'port it to C++', 'C++'],
    ['a.b', 'see a.b now', 'a.b'],
    ['(x', 'call (x', '(x'],
    ['[urgent]', '[URGENT] zorp', '[URGENT]'],
    ['$^*?|\\', 'zorp $^*?|\\', '$^*?|\\'],
    ['🔥', 'zorp 🔥', '🔥'],
    ['❤️', 'zorp ❤', '❤'],
    ['對帳', '看下对帐', '对帐'],
    ['ＫＡＦＫＡ', '接kafka', 'kafka'],
    ['red  team', 'a red team', 'red team'],
  ])('takes %j as plain text', (keyword, text, word) => {
    expect(wordsOf(text, 'hard-keyword', { hardKeywords: [keyword] })).toEqual([word])
    expect(tierOf(text, { maxKeywords: [keyword] })).toBe('max')
  })

  it.each([
    ['a.b', 'axb'],
    ['.*', unknown],
    ['cat', 'concatenate'],
    ['', unknown],
    [' ', unknown],
    ['blivet', 'zorp `blivet`'],
    ['blivet', 'zorp "blivet"'],
  ])('does not find %j in %j', (keyword, text) => {
    expect(idsOf(text, { hardKeywords: [keyword] })).not.toContain('hard-keyword')
  })
})

it('longThreshold makes a longer message max, by its length before clipping', () => {
  expect(tierOf(easy, { longThreshold: easy.length })).toBe('low')
  expect(tierOf(easy, { longThreshold: easy.length - 1 })).toBe('max')
  expect(idsOf('x'.repeat(9000), { longThreshold: 8000 })).toContain('long-message')
})

it('shortThreshold keeps the last tier for a shorter message with no signal', () => {
  expect(tierOf([hard, 'OK.', 'zorp'], { shortThreshold: 5 })).toBe('max')
  expect(idsOf([hard, 'OK.', 'zorp'], { shortThreshold: 4 })).not.toContain('short-message')
  expect(tierOf([hard, 'OK.', 'push'], { shortThreshold: 5 })).toBe('low')
})

it.each([
  ['low', 'low'],
  ['max', 'max'],
  ['off', 'low'],
])('defaultEffort %s is the tier when nothing signals', (defaultEffort, tier) => {
  expect([unknown, '', ordinary].map((text) => tierOf(text, { defaultEffort }))).toEqual([tier, tier, 'high'])
})

it.each([
  [[{ text: 1 }], {}, /turns\.0\.text/],
  ['hello', {}, /turns/],
  [[], { scoreHigh: 'three' }, /options\.scoreHigh/],
  [[], { hardKeywords: 'a' }, /options\.hardKeywords/],
  [[], { scoreHigh: 7 }, /scoreMax \(6\) is below scoreHigh \(7\)/],
])('refuses %j with %j, and names the cause', (turns, options, cause) => {
  expect(() => judgeConversation(turns as never, options as never)).toThrow(cause)
})
