import { expect, it } from 'vitest'
import en from '../../../locale/judge/en.json' with { type: 'json' }
import zh from '../../../locale/judge/zh.json' with { type: 'json' }
import { isHeldOut, loadCorpus } from '../../../scripts/judge/corpus.ts'
import { outcomesOf, share } from '../../../scripts/judge/measures.ts'
import { wordLists } from '../../../server/judge/phrases.ts'
import { directionOf, hasUserKeyword, isSmallTalk, isStatedWish, triggerOf } from '../../../server/judge/reasons.ts'
import ids from '../../../server/judge/reasons.json' with { type: 'json' }
import patterns from '../../../server/judge/words/patterns.json' with { type: 'json' }
import { ordinary } from '../../messages.ts'
import { verdictOn, wordsOf } from './ask.ts'

/** Stored rows may hold these, though no verdict gets them today. */
const stored = ['wording', 'files']
const listed = [...Object.values(wordLists), ...patterns].flatMap(({ reason }) => reason ?? [])
const outcomes = outcomesOf(loadCorpus().filter(isHeldOut))

it.each([
  ['English', en.reason, /^[A-Z]/],
  ['Chinese', zh.reason, /\p{sc=Han}/u],
])('words every reason in %s, each differently', (_, words, script) => {
  const given = outcomes.flatMap(({ reasons }) => reasons.map(({ id }) => id))
  const all = [...stored, ...listed, ...given, ...ids.forLessThought, ...Object.values(ids.triggers).flat()]
  expect([...new Set(all)].filter((id) => !(id in words))).toEqual([])
  expect(Object.values(words).filter((text) => !script.test(text))).toEqual([])
  expect(new Set(Object.values(words)).size).toBe(Object.keys(words).length)
})

it('never gives a reason points that say the opposite of its words', () => {
  const reasons = outcomes.flatMap((outcome) => outcome.reasons).filter(({ id }) => listed.includes(id))
  expect(reasons.length).toBeGreaterThan(1000)
  expect(reasons.filter(({ id, weight }) => weight * directionOf(id) < 0)).toEqual([])
})

it('seldom has only the subject to give as its largest reason', () => {
  const isBySubject = ({ reasons }: (typeof outcomes)[number]) => {
    const [largest] = reasons
      .filter(({ id }) => id !== 'baseline')
      .toSorted((a, b) => Math.abs(b.weight) - Math.abs(a.weight))
    return !!largest?.id.endsWith('-topic')
  }
  expect(share(outcomes, isBySubject)).toBeLessThan(0.2)
})

it.each([
  ['Fix the DEADLOCK', 'concurrency', ['DEADLOCK']],
  ['幫我排查記憶體洩漏', 'decay', ['記憶體洩漏']],
  ['ＲＥＦＡＣＴＯＲ the parser', 'refactor', ['ＲＥＦＡＣＴＯＲ']],
  ['😀 İİ think as hard as you can', 'wish-utmost', ['as hard as you can']],
  ['首页打不开', 'fault', ['打不开']],
])('cites %j in whole words, as they were typed', (text, id, words) => {
  expect(wordsOf(text, id)).toEqual(words)
})

it.each([
  ['执行 docs/PLAN.md', /docs|PLAN/],
  ['reconcile src/a.ts, lib/b.ts and /etc/hosts', /src|lib|etc|\.ts/],
  ['replace https://example.com/audit with the whole platform', /example|http/],
  ['把 amqp://:deadlock@mq.internal:5672/0 换成集群', /amqp|deadlock|internal/],
  ['the worker crashes with password=deadlock', /deadlock/],
  ['a wJalrXUtnFEMI/K7MDENG/bPxRfiCYEXAMPLEKEY system', /wJal|EXAMPLE/],
  ['从 /home/张三/项目 迁到新机器', /home|张三|\//],
  ['move C:\\Users\\ann\\data from here to there', /Users|ann/],
])('cites no path, address or secret of %j', (text, leak) => {
  const { reasons } = verdictOn(text, { hardKeywords: ['src/a.ts', 'deadlock'] })
  expect(reasons.length).toBeGreaterThan(1)
  expect(reasons.flatMap(({ words }) => words).join(' ')).not.toMatch(leak)
})

it.each([
  ['carried', 'no-task'],
  ['unjudged', 'no-task'],
  ['not-judged', 'no-task'],
  ['retry', 'no-task'],
  ['redo', 'intent_force'],
  ['remote', 'remote'],
])('names the trigger of the reason %s as %s', (id, trigger) => {
  expect(triggerOf({ reasons: [{ id, weight: 0, words: [] }] })).toBe(trigger)
})

it.each([
  ['thanks', [true, false, false]],
  ['zorp', [true, false, true]],
  ['thanks, and think harder about the cache', [false, true, false]],
  ['go deeper', [false, true, false]],
  ['check the blivet', [false, false, true]],
  ['vamos', [false, false, true]],
  [ordinary, [false, false, false]],
])('tells whether %j is small talk, a wish or a keyword', (text, expected) => {
  const verdict = verdictOn(text, { offKeywords: ['zorp'], hardKeywords: ['blivet'], continuationKeywords: ['vamos'] })
  expect([isSmallTalk(verdict), isStatedWish(verdict), hasUserKeyword(verdict)]).toEqual(expected)
})
