import { describe, expect, it } from 'vitest'
import { easy, hard, ordinary } from '../../messages.ts'
import { type Exchange, idsOf, tierOf, verdictOn } from './ask.ts'

const design = 'Design how we split the whole billing platform into services without downtime'
const 设计 = '重新设计整个计费系统，迁移期间不能停机'
const bug = 'The avatar upload fails with a 413'
const 故障 = '头像传不上去'

interface Rule {
  /** The exchanges in which the rule gives the last message this tier. */
  fires: [Exchange, string][]
  nearMisses: Exchange[]
}

const rules: Record<string, Rule> = {
  resent: {
    fires: [
      [[ordinary, 'Fixed.', ordinary], 'max'],
      [[ordinary, 'Fixed.', `${ordinary.toUpperCase()}!!`], 'max'],
      [['把标题的颜色改成深一点的蓝色', '已改。', '把标题的颜色改成深一点的蓝色'], 'high'],
    ],
    nearMisses: [
      ['yes', 'Shall I go on?', 'yes'],
      ['commit', 'Committed.', 'commit'],
      ['run the tests for the parser package', 'Passed.', 'run the tests for the parser package'],
      [ordinary, 'Fixed.', easy, 'Clean.', ordinary],
      [ordinary, 'Let me look at the cart code.', ordinary],
    ],
  },
  correction: {
    fires: [
      [['how many days are in a leap year?', '365.', "that's wrong"], 'high'],
      [['把日期转成时间戳', '1700000000', '不对'], 'high'],
      [[bug, 'Raised the limit.', 'still failing'], 'high'],
      [[故障, '放宽了限制。', '还是不行'], 'high'],
      [[design, 'Here it is.', "that's not what I meant"], 'max'],
    ],
    nearMisses: [
      "that's wrong",
      ['make the button green', 'Done.', 'no, the blue one'],
      ['看下日志', '没有异常。', '重新启动一下'],
      [bug, 'Fixed.', 'is the server still running?'],
      [故障, '已修复。', '还是用原来的图标吧'],
      [bug, 'Fixed.', 'now do the same thing for the banner upload'],
    ],
  },
  'repeated-failure': {
    fires: [
      [[bug, 'Raised the limit.', 'still failing', 'Changed nginx too.', 'no change'], 'max'],
      [[故障, '放宽了限制。', '还是不行', '又改了网关。', '一个样'], 'max'],
      [[bug, 'Raised it.', 'still failing', 'Changed nginx.', easy, 'Clean.', 'same error'], 'max'],
      ['this is the third time the login is broken', 'max'],
      ['改了三次了，登录还是报错', 'max'],
    ],
    nearMisses: [
      [bug, 'Raised the limit.', 'still failing'],
      [
        bug,
        'Raised it.',
        'still failing',
        'Changed nginx.',
        'works now',
        'Good.',
        'The menu overlaps the logo',
        'Fixed.',
        'still wrong',
      ],
      'run the tests three times',
      '把第三次的结果打印出来',
    ],
  },
  'wish-utmost': {
    fires: [
      ['think as hard as you can: what is 2 + 2?', 'max'],
      ['ultrathink', 'max'],
      ['彻底排查一下', 'max'],
      ['請全力以赴', 'max'],
      ['briefly, but think as hard as you can', 'max'],
    ],
    nearMisses: [
      'no need to think as hard as you can',
      '不用彻底排查',
      'translate "think as hard as you can"',
      'set max retries to 3',
    ],
  },
  'wish-careful': {
    fires: [
      ['carefully rename foo to bar', 'high'],
      ['what is 17 times 23? step by step', 'high'],
      ['仔细看看端口是多少', 'high'],
      ["don't answer without thinking it through: which port is it?", 'high'],
    ],
    nearMisses: [
      'no need to do it carefully, rename foo to bar',
      '不用仔细看，改个端口',
      'open careful.md',
      '`step by step`',
    ],
  },
  'wish-easy': {
    fires: [
      [`${ordinary}, don't overthink it`, 'low'],
      [`${design}. Don't overthink it.`, 'high'],
      ['别想太多，给列表加个分页', 'low'],
    ],
    nearMisses: ["I don't think the cart is empty", 'grep for "quick and dirty"'],
  },
  'wish-brief': {
    fires: [
      [`Briefly: ${design}`, 'high'],
      [`一句话说，怎么${设计}`, 'high'],
    ],
    nearMisses: [`${design}. Do not be brief.`, `Briefly: ${ordinary}`],
  },
  'small-talk': {
    fires: [
      ['thanks!', 'low'],
      [[design, 'Here it is.', '谢谢，辛苦了'], 'low'],
      [[bug, 'Fixed.', 'works now 🎉'], 'low'],
      [[bug, 'Fixed, and the tests pass.', 'ok'], 'low'],
    ],
    nearMisses: ['thanks, now add pagination', '你好，登录报错了', [design, 'Shall I start?', 'ok']],
  },
  declined: {
    fires: [
      [[design, 'Shall I start?', 'not yet'], 'low'],
      [[设计, '要开始吗？', '先不了，我跟同事商量下'], 'low'],
    ],
    nearMisses: [[design, 'Shall I start?', 'no, redesign the storage layer first']],
  },
  'go-ahead': {
    fires: [
      [[design, '', 'continue'], 'max'],
      [[设计, '第一步完成，还剩三步。', '继续'], 'max'],
      [[ordinary, 'I found the cause.', 'go on'], 'high'],
      [[design, 'Step 1 is done.', 'commit', 'Committed.', 'keep going'], 'max'],
      [[design, 'Shall I start?', 'ship it'], 'max'],
      [[设计, '方案分三步。要我开始吗？', '动吧'], 'max'],
      ['continue', 'high'],
    ],
    nearMisses: [
      [design, 'Shall I start?', 'which branch am I on?'],
      [design, 'All done.', 'ship it'],
      [design, 'Shall I start?', 'rename the continue button to Next'],
    ],
  },
  'offered-work': {
    fires: [
      [[design, 'It is written. Want me to commit it?', 'yes'], 'low'],
      [[故障, '修好了。要我推送吗？', '好'], 'low'],
      [[easy, 'Clean. Shall I migrate the whole codebase to TypeScript, without breaking the API?', 'yes'], 'max'],
      [[bug, 'Two ways:\n1. Rename the field\n2. Redesign the whole storage architecture\nWhich?', '2'], 'max'],
      [[bug, 'Two ways:\n1. Rename the field\n2. Redesign the whole storage architecture\nWhich?', 'the first'], 'low'],
    ],
    nearMisses: [[design, 'Want me to commit it?', 'no thanks']],
  },
  answer: {
    fires: [
      [[design, 'Before I start: how many tenants are there?', 'about four hundred'], 'max'],
      [[设计, '动手前确认一下：数据要保留多久？', '至少五年'], 'max'],
    ],
    nearMisses: [[design, 'How many tenants are there?', easy]],
  },
  irreversible: {
    fires: [
      ['delete the production database', 'high'],
      ['把线上的用户表清空', 'high'],
    ],
    nearMisses: [
      'delete the temp folder',
      'remove the comment from the production config',
      'how do I drop a table in prod?',
    ],
  },
  'no-text': {
    fires: [
      ['', 'high'],
      [' \n ', 'high'],
      ['[effort=max]', 'high'],
    ],
    nearMisses: ['?'],
  },
}

describe.each(Object.entries(rules))('%s', (id, { fires, nearMisses }) => {
  it.each(fires)('fires on %j, which is %s', (exchange, tier) => {
    expect(idsOf(exchange)).toContain(id)
    expect(tierOf(exchange)).toBe(tier)
  })

  it.each(nearMisses.map((exchange) => [exchange]))('does not fire on %j', (exchange) => {
    expect(idsOf(exchange)).not.toContain(id)
  })
})

it.each([
  [ordinary, 'content'],
  ['thanks', 'short'],
  [[ordinary, '', ordinary], 'regenerate'],
  [[bug, '', 'still failing'], 'correction'],
  [[bug, '', 'still failing', '', 'still failing'], 'hard-retry'],
  ['think harder', 'intent_force'],
  [`Briefly: ${design}`, 'intent_exclude'],
  [[design, '', 'continue'], 'intent_inherit'],
  ['', 'no-task'],
])('names the rule that settled %j as %s', (exchange, trigger) => {
  expect(verdictOn(exchange).triggeredBy).toBe(trigger)
})

it('gives the messages that other tests rely on their tiers, whatever came before', () => {
  const expected = { [easy]: 'low', [ordinary]: 'high', [hard]: 'max' }
  for (const [text, tier] of Object.entries(expected)) {
    const others = Object.keys(expected).filter((other) => other !== text)
    expect([text, ...others.map((other) => [other, 'Done.', text])].map((said) => tierOf(said))).toEqual([
      tier,
      tier,
      tier,
    ])
  }
})

it('keeps the open task through small talk, and forgets it after five easy turns', () => {
  const chores = ['git status', 'git diff', 'git log', 'pwd', 'ls'].flatMap((chore) => ['OK.', chore])
  expect(tierOf([design, 'Step 1 is done.', 'thanks', 'Welcome.', 'continue'])).toBe('max')
  expect(tierOf([design, ...chores.slice(0, 8), 'OK.', 'continue'])).toBe('max')
  expect(tierOf([design, ...chores, 'OK.', 'continue'])).toBe('low')
})
