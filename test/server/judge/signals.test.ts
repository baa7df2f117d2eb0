import { describe, expect, it } from 'vitest'
import { signals } from '../../../server/judge/signals.ts'
import { idsOf, tierOf, wordsOf } from './ask.ts'

const fence = (text: string) => `\n\`\`\`\n${text}\n\`\`\``

/** For each signal: the messages on which it fires, then its near misses. */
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
  feature: [['pagination for the orders', '购物车'], ['rename the component']],
  routine: [
    ['run the tests', '推上去'],
    ['the last run was odd', '提交后页面白屏'],
  ],
  'look-up': [['show the config', '列出所有分支'], ['show why it crashes']],
  fact: [
    ['what is a monad?', '端口是多少'],
    ['what is causing the crash?', '最后几位不对'],
  ],
  'quick-question': [
    ['does it need a restart?', '要联网吗'],
    ['can you add search?', 'is it thread-safe?'],
  ],
  'small-edit': [['rename a to b', '改成蓝色'], ['make it thread-safe']],
  detail: [['more padding', '字号大一点'], ['the padding code crashes']],
  'text-work': [['translate this into French', '润色一下'], ['the translation page crashes']],
  note: [['note that in the changelog', '记到待办里'], ['build a changelog generator']],
  command: [['/compact'], ['/review', '/usr/bin/env is missing', 'a /compact']],
  terse: [['push'], ['tooltips everywhere']],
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
  elusive: [['it fails intermittently', '一百次里有两三次超时'], ['make it blink sometimes']],
  contrast: [['it passes locally', '本地一切正常'], ['run it locally']],
  stumped: [['no idea why it dies', '查了三天了'], ['no idea, pick one']],
  decay: [['the worker leaks', '内存一直涨'], ['cat leak.txt']],
  concurrency: [
    ['fix the deadlock', '高并发下会超卖'],
    ['what is a deadlock?', '一个用户'],
  ],
  performance: [
    ['the search is slow', '首页很卡'],
    ['what is latency?', '显卡'],
  ],
  security: [['look for injection holes', '有没有越权漏洞'], ['what is XSS?']],
  algorithm: [['write a solver', '用动态规划做'], ['what is an algorithm?']],
  'whole-system': [['build a booking system', '做一个商城'], ['restart the booking system']],
  'from-scratch': [['write it from scratch', '从零搭一个'], ['what is "from scratch" in French?']],
  'wide-scope': [
    ['check the entire codebase', '整个项目都有这问题'],
    ['select the whole line', '整个页面变灰'],
  ],
  'wide-change': [['refactor the entire backend', '重构所有模块'], ['refactor this function']],
  'large-scale': [
    ['handle a billion rows', '有几百万条记录'],
    ['what is a billion in lakh?', '千万别删'],
  ],
  stakes: [['do it without downtime', '数据不能丢'], ['what is an SLA?']],
  requirements: [['It must sort, has to page, and must export', '必须能排序，还要分页，并且能导出'], ['it must sort']],
  'many-parts': [['a cat, a dog, a hen, a cow, a pig, a fox'], ['a cat, a dog']],
  list: [['we need\n- cats\n- dogs\n- hens', '支持排序、分页、导出、打印'], ['we need\n- cats\n- dogs']],
  questions: [['is it on? is it fast?'], ['is it on???']],
  files: [['reconcile a.ts, b.ts and c.ts'], ['delete a.ts, b.ts and c.ts']],
  'pasted-error': [
    [`help${fence('TypeError: x is undefined')}`],
    [`translate this${fence('TypeError: x is undefined')}`],
  ],
  'hard-failure': [[`help${fence('WARNING: DATA RACE')}`], [`help${fence('SyntaxError')}`]],
  'pasted-code': [[`thoughts?${fence('let a = 1')}`], ['thoughts on `a`?']],
  'hard-keyword': [['the ledgerizer'], ['the ledger']],
  'broad-keyword': [['the fleet'], ['fleetwood']],
}
const options = { hardKeywords: ['ledgerizer'], broadKeywords: ['fleet'] }

describe.each(signals.map(({ id }) => id))('%s', (id) => {
  const [fires, nearMisses] = lists[id]!
  it.each(fires)('fires on %j', (text) => expect(idsOf(text, options)).toContain(id))
  it.each(nearMisses)('does not fire on %j', (text) => expect(idsOf(text, options)).not.toContain(id))
})

it.each([
  ['Fix the DEADLOCK', 'concurrency', ['DEADLOCK']],
  ['幫我排查記憶體洩漏', 'decay', ['記憶體洩漏']],
  ['ＲＥＦＡＣＴＯＲ the parser', 'refactor', ['ＲＥＦＡＣＴＯＲ']],
  ['😀 İİ think as hard as you can', 'wish-utmost', ['as hard as you can']],
])('points at the words of %j as they were typed', (text, id, words) => {
  expect(wordsOf(text, id)).toEqual(words)
})

it('names the heaviest words of the fitted model', () => {
  expect(wordsOf('the dropdown opens behind the modal', 'wording')).toContain('behind')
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
