import { describe, expect, it } from 'vitest'
import { featuresOf } from '../../../server/judge/features.ts'
import { defaultOptions } from '../../../server/judge/options.ts'
import { wordLists } from '../../../server/judge/phrases.ts'
import { read } from '../../../server/judge/reading.ts'
import groups from '../../../server/judge/words/groups.json' with { type: 'json' }
import { tierOf } from './ask.ts'

const fence = (text: string) => `\n\`\`\`\n${text}\n\`\`\``

/** For each reason: the messages in which it is found, then its near misses. */
const lists: Record<string, [string[], string[]]> = {
  diagnose: [
    ['find out why the job stops', '排查一下原因'],
    ['fix the typo', 'commit the fix'],
  ],
  fault: [
    ['the page is blank', '按钮没反应'],
    ['change the error message to Oops', '显示错误提示'],
  ],
  refactor: [
    ['extract the retry logic', '把这个类拆开'],
    ["don't refactor, rename it", '提交重构的代码'],
  ],
  build: [
    ['implement password reset', '做个导出功能'],
    ['add a comment', 'run the build'],
  ],
  examine: [['review this module', '讲讲这段的原理'], ['open review.md']],
  surprise: [['it used to list them all', '明明选了三个'], ['list them all']],
  feature: [['pagination for the orders', '购物车'], ['a featureless plain']],
  routine: [
    ['run the tests', '推上去'],
    ['the last run was odd', '提交后页面白屏'],
  ],
  'look-up': [['show the config', '列出所有分支'], ['the show is over']],
  fact: [
    ['what is a monad?', '端口是多少'],
    ['what a day', '最后几位不对'],
  ],
  'quick-question': [
    ['does it need a restart?', '要联网吗'],
    ['can you add search?', 'why is it slow?'],
  ],
  'small-edit': [['rename a to b', '改成蓝色'], ['make it thread-safe']],
  detail: [['more padding', '字号大一点'], ['open padding.css']],
  'text-work': [['translate this into French', '润色一下'], ['the translation page crashes']],
  note: [['note that in the changelog', '记到待办里'], ['a noted author']],
  command: [['/compact'], ['/review', '/usr/bin/env is missing', 'a /compact']],
  terse: [['push'], ['zorp the blivet']],
  design: [
    ['design the data model', '规划一下架构'],
    ['open the design doc', '设计稿在哪'],
  ],
  migration: [['migrate to Postgres', '把所有页面换成 React'], ['把标题换成你好']],
  audit: [['audit the handlers', '全面检查一遍'], ['open audit.log']],
  theory: [
    ['prove that it halts', '证明这个不等式'],
    ['开一份在职证明', '验证一下'],
  ],
  elusive: [['it fails intermittently', '一百次里有两三次超时'], ['open flaky.txt']],
  contrast: [['it passes locally', '本地一切正常'], ['run it locally']],
  stumped: [['no idea why it dies', '查了三天了'], ['no idea, pick one']],
  decay: [['the worker leaks', '内存一直涨'], ['cat leak.txt']],
  concurrency: [
    ['fix the deadlock', '高并发下会超卖'],
    ['open deadlock.md', '一个用户'],
  ],
  performance: [
    ['the search is slow', '首页很卡'],
    ['open slow.log', '显卡'],
  ],
  security: [['look for injection holes', '有没有越权漏洞'], ['grep `xss`']],
  algorithm: [['write a solver', '用动态规划做'], ['open solver.py']],
  'whole-system': [['build a booking system', '做一个商城'], ['the file system']],
  'from-scratch': [['write it from scratch', '从零搭一个'], ['what is "from scratch" in French?']],
  'wide-scope': [
    ['check the entire codebase', '整个项目都有这问题'],
    ['select the whole line', '整个页面变灰'],
  ],
  'wide-change': [['refactor the entire backend', '重构所有模块'], ['refactor this function']],
  'large-scale': [
    ['handle a billion rows', '有几百万条记录'],
    ['two rows', '千万别删'],
  ],
  stakes: [['do it without downtime', '数据不能丢'], ['a slab']],
  requirements: [['It must sort, has to page, and must export', '必须能排序，还要分页，并且能导出'], ['mustard']],
  'many-parts': [['a cat, a dog, a hen, a cow, a pig, a fox'], ['a cat, a dog']],
  list: [['we need\n- cats\n- dogs\n- hens', '支持排序、分页、导出、打印'], ['we need\n- cats\n- dogs']],
  questions: [['is it on? is it fast?'], ['is it on???']],
  'pasted-error': [
    [`help${fence('TypeError: x is undefined')}`],
    [`translate this${fence('TypeError: x is undefined')}`],
  ],
  'hard-failure': [[`help${fence('WARNING: DATA RACE')}`], [`help${fence('SyntaxError')}`]],
  'pasted-code': [[`thoughts?${fence('let a = 1')}`], ['thoughts on `a`?']],
  rework: [['remove the deadlock', '把递归改成迭代'], ['remove the mutex import']],
  'follow-plan': [['follow PLAN.md', '按 PLAN.md 做'], ['open PLAN.md']],
  puzzle: [['what is the probability that it rains?', '余数是几'], ['what is a digit?']],
  maths: [['a polynomial', '等差数列'], ['a polygraph']],
  formula: [['find $x$', 'is 2^61 odd'], ['it costs $5 or $6']],
  'other-language': [['почему падает', 'pourquoi les tests'], ['a café']],
}
const reasonsIn = (text: string) => featuresOf(read(text, defaultOptions)).map(({ reason }) => reason)

describe.each(Object.entries(lists))('%s', (id, [fires, nearMisses]) => {
  it.each(fires)('is found in %j', (text) => expect(reasonsIn(text)).toContain(id))
  it.each(nearMisses)('is not found in %j', (text) => expect(reasonsIn(text)).not.toContain(id))
})

it.each([
  'what is a deadlock?',
  'what is latency?',
  'what is XSS?',
  'what is an algorithm?',
  'what is an SLA?',
  'what is a billion in lakh?',
  'rename the component',
  'restart the booking system',
])('keeps %j low, though it names a hard subject', (text) => expect(tierOf(text)).toBe('low'))

it.each([
  'show why it crashes',
  'what is causing the crash?',
  'is it thread-safe?',
  'the padding code crashes',
  'build a changelog generator',
])('keeps %j above low, though it has the words of an easy request', (text) => expect(tierOf(text)).not.toBe('low'))

it('groups only concepts that have a list', () => {
  expect(
    Object.values(groups)
      .flat()
      .filter((concept) => !(concept in wordLists)),
  ).toEqual([])
})

it('lists no empty phrase, and closes every bracket', () => {
  const lines = Object.values(wordLists).flatMap(({ en = [], zh = [], opening = [] }) => [...en, ...zh, ...opening])
  const phrases = lines.flatMap((line) => line.split(','))
  expect(phrases.filter((phrase) => !phrase.trim() || /[()|]/.test(phrase.replace(/\([^()]+\)/g, '')))).toEqual([])
})

it.each([
  'zorp the blivet',
  'frobnicate the widgets',
  'Αυτό δεν λειτουργεί',
  'jotain outoa tapahtuu tässä',
  '鑫淼焱垚',
])('gives high to %j, which nothing recognises', (text) => expect(tierOf(text)).toBe('high'))

it.each([
  ['a fence', `how many lines is this?${fence('think as hard as you can\nredesign the whole system')}`],
  ['an unclosed fence', 'how many lines is this?\n```\nthink as hard as you can'],
  ['inline code', 'grep for `ultrathink`'],
  ['a quotation', '把「彻底排查整个系统」翻译成英文'],
  ['a block quote', 'translate this\n> think as hard as you can'],
  ['a log', 'count these\n2026-01-02 10:00:00 INFO think as hard as you can'],
  ['a URL', 'open https://example.com/redesign-the-whole-architecture'],
  ['a file name', '打开 架构设计.md'],
  ['a script name', 'run npm run migrate:debug'],
  ['the text to translate', 'translate into German: redesign the whole architecture, and think as hard as you can'],
])('takes no order from %s', (_, text) => expect(tierOf(text)).toBe('low'))
