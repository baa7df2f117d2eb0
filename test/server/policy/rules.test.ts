import { expect, it } from 'vitest'
import { appliesTo, projectOf } from '../../../server/policy/rules.ts'
import { easy, hard, ordinary } from '../../messages.ts'
import { flash, openChat } from './chat.ts'

const inPayments = (settings) => Object.assign(openChat(settings), { workspace: '/home/li/payments' })
const cart = (more) => ({ words: ['cart'], ...more })

it.each([
  ['a word lowers', { rules: [cart({ tier: 'low' })] }, ordinary, 'low', ['rule']],
  [
    'the higher word wins',
    { rules: [cart({ tier: 'low' }), { words: ['crash'], tier: 'max' }] },
    ordinary,
    'max',
    ['rule'],
  ],
  ['a keyword for max is such a word', { rules: [cart({ tier: 'low' })], maxKeywords: ['crash'] }, ordinary, 'max', []],
  ['a stated wish wins', { rules: [{ words: ['sharding'], tier: 'low' }] }, hard, 'max', []],
  [
    'words come before a project',
    { rules: [{ project: 'payments', tier: 'max' }, cart({ tier: 'low' })] },
    ordinary,
    'low',
    ['rule'],
  ],
  [
    'all conditions must hold',
    { rules: [cart({ project: 'payments', model: 'pro', tier: 'max' })] },
    ordinary,
    'high',
    [],
  ],
  [
    'the ceiling limits a word',
    { rules: [cart({ tier: 'max' })], ceiling: 'high' },
    ordinary,
    'high',
    ['rule', 'ceiling'],
  ],
  ['a floor raises', { rules: [{ project: 'payments', floor: 'high' }] }, easy, 'high', ['rule']],
  [
    'a floor replaces a higher one',
    { rules: [{ project: 'payments', floor: 'low' }], floor: 'high' },
    easy,
    'low',
    ['rule'],
  ],
  [
    'a ceiling replaces a lower one',
    { rules: [{ model: 'flash', ceiling: 'max' }], ceiling: 'high' },
    hard,
    'max',
    ['rule'],
  ],
  ['a limit that changes nothing is not named', { rules: [{ model: 'flash', ceiling: 'high' }] }, easy, 'low', []],
])('%s', (_, settings, text, effort, kinds) => {
  const row = inPayments(settings).send(text)
  expect([row.effort, row.changes.map(({ kind }) => kind)]).toEqual([effort, kinds])
})

it("holds nothing above a rule's ceiling", () => {
  const chat = inPayments({ rules: [{ project: 'payments', ceiling: 'high' }] })
  chat.send('[effort=max] hi')
  chat.answer({ inputTokens: 700_000, outputTokens: 1 })
  expect(chat.send(ordinary).effort).toBe('high')
})

it('lets a message sent mid-turn raise the turn by a rule, and never lower it', () => {
  const chat = inPayments({
    rules: [
      { words: ['changelog'], tier: 'low' },
      { words: ['对账'], tier: 'max' },
    ],
  })
  chat.send(ordinary)
  const after = (text) => chat.say(text) ?? chat.request().effort
  expect([after('and the changelog'), after('还有对账')]).toEqual(['high', 'max'])
})

it("resumes at a rule's tier on a go-ahead", () => {
  const chat = inPayments({ rules: [cart({ tier: 'max' })] })
  expect([chat.send(ordinary).effort, chat.send('continue').effort]).toEqual(['max', 'max'])
})

it.each([
  ['Payments', '/home/li/payments/', true],
  ['/home/li/payments/', '/home/li/payments', true],
  ['~/code/payments', '/home/li/code/payments', true],
  ['d:/Code/支付', 'D:\\code\\支付', true],
  ['payments', '/home/li/old-payments', false],
  ['/home/li', '/home/li/payments', false],
  ['payments', null, false],
])('the project %s is the workspace %s: %s', (project, workspace, isSame) => {
  expect(appliesTo({ project }, { project: projectOf(workspace), route: flash })).toBe(isSame)
})

it('keeps the open task across a turn that a rule lowered', () => {
  const chat = inPayments({ rules: [cart({ tier: 'low' })] })
  expect([hard, ordinary, 'continue'].map((text) => chat.send(text).effort)).toEqual(['max', 'low', 'max'])
})

it('resumes a turn that grew, although a rule for the model starts work at low', () => {
  const chat = inPayments({ rules: [{ model: 'flash', tier: 'low' }] })
  chat.send(ordinary)
  chat.call({ tool: 'todo_write', failed: false })
  expect([chat.request().effort, chat.send('continue').effort, chat.send(easy).effort]).toEqual(['high', 'high', 'low'])
})

it.each([
  [{ rules: [cart({ floor: 'max' })] }, ordinary, {}, 'max'],
  [{ rules: [cart({ ceiling: 'low' })] }, ordinary, {}, 'low'],
  [{}, easy, { hasImage: true }, 'high'],
])("with %j, the host's Continue repeats the failed turn's effort", (settings, text, more, effort) => {
  const chat = inPayments(settings)
  chat.send(text, more)
  chat.failTurn()
  chat.startTurn()
  chat.tell({ type: 'retried' })
  expect(chat.request().effort).toBe(effort)
})

it("lets a word for max win over a skill's effort", () => {
  const chat = inPayments({ maxKeywords: ['settlement'] })
  const text = '/fix the settlement job'
  chat.startTurn()
  chat.say(text)
  chat.tell({ type: 'skill', skill: { name: 'fix', description: '', tier: 'low' }, text })
  expect(chat.request().effort).toBe('max')
})
