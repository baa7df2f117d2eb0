import * as fc from 'fast-check'
import * as v from 'valibot'
import { expect, it } from 'vitest'
import { isAbove, tiers } from '../../../server/contract/tiers.ts'
import { isOff, routeKey } from '../../../server/contract/efforts.ts'
import { stateSchema } from '../../../server/policy/state.ts'
import { easy, hard, ordinary } from '../../messages.ts'
import { flash, modelWith, openChat } from './chat.ts'

const models = [
  flash,
  modelWith('top-only', ['xhigh', 'max'], 'xhigh'),
  modelWith('unranked', ['off', 'fast', 'deep']),
  modelWith('__proto__', ['low', 'high'], 'low'),
  modelWith('plain', []),
]

const { boolean, constant, constantFrom, integer, nat, oneof, record, tuple } = fc
const tier = constantFrom(...tiers)
const text = oneof(
  constantFrom(
    easy,
    ordinary,
    hard,
    'thanks',
    '继续',
    '还是不对',
    '',
    '[effort=off] hi',
    '【effort:deep】',
    'effort=xhigh go',
  ),
  fc.string({ unit: 'binary' }),
)
const settings = record(
  {
    enabled: boolean(),
    providers: constantFrom([], ['other']),
    allowOff: boolean(),
    ceiling: constantFrom('high', 'max'),
    floor: constantFrom('low', 'high'),
    costAware: boolean(),
    periodOverride: constantFrom(null, 'peak'),
    escalateAfter: integer({ min: 1, max: 2 }),
    switching: constantFrom('eager', 'balanced', 'thrifty'),
  },
  { requiredKeys: [] },
)
const event = oneof(
  record(
    { type: constant('picked'), pick: fc.option(tier), once: boolean(), drop: boolean(), hurry: boolean() },
    { requiredKeys: ['type'] },
  ),
  record({
    type: constant('tool-ended'),
    call: record({ tool: constant('bash'), target: constant('npm test'), failed: boolean() }),
  }),
  record({ type: constant('opinion'), kind: constant('remote'), ms: nat(9), tier, isLate: boolean() }),
  record({ type: constant('plan-mode'), active: boolean() }),
  record({ type: constant('compacted') }),
)
const action = oneof(
  { weight: 4, arbitrary: tuple(constant('send'), text, nat(300_000)) },
  { weight: 3, arbitrary: tuple(constant('step'), nat(300_000)) },
  { weight: 2, arbitrary: tuple(constant('fail'), nat(300_000)) },
  { weight: 4, arbitrary: tuple(constant('tell'), event) },
  tuple(constant('say'), text, record({ by: constantFrom('human', 'goal') })),
  tuple(constant('menu'), nat(models.length - 1), nat(4)),
  tuple(constant('configure'), settings),
  tuple(constant('mode'), constantFrom('auto', 'auto', 'manual')),
  tuple(constant('wait'), nat(30 * 3_600_000)),
)
const actions = fc.array(action, { maxLength: 60, size: 'max' })

/** Plays what a user and the host do. Gives each request, with what the user had chosen and was shown before it. */
function play(script, afterEachAction = (_chat) => {}) {
  const chat = openChat()
  const [chosen, cached, requests] = [new Map(), new Map(), []]

  function step(prompt, previewed) {
    if (!chat.state.turn) return
    const row = chat.request()
    const { model, context } = chat
    requests.push({ row, previewed, model, settings: context.settings, own: chosen.get(routeKey(model)) ?? null })
    const level = `${model.model} ${row.effort}`
    const cacheReadTokens = Math.min(cached.get(level) ?? 0, prompt)
    cached.set(level, prompt)
    const counts = { inputTokens: prompt - cacheReadTokens, cacheReadTokens, outputTokens: 500 }
    chat.tell({ type: 'answered', text: 'Done. Shall I go on?', effort: row.effort, counts })
  }

  const doing = {
    step,
    tell: chat.tell,
    fail(prompt) {
      for (const _ of [1, 2, 3]) chat.call({ tool: 'bash', target: 'npm test', failed: true })
      step(prompt)
    },
    say: chat.say,
    configure: (changed) => (chat.context.settings = { ...chat.context.settings, ...changed }),
    mode: (mode) => (chat.context.mode = mode),
    wait: (ms) => (chat.context.now += ms),
    send(message, prompt) {
      chat.endTurn()
      const { isLocalGuess: _guess, advice: _advice, pinOffer: _offer, ...row } = chat.preview(message)
      const previewed = { row, promised: message.includes('effort') ? null : chat.view().next }
      chat.startTurn()
      chat.say(message)
      step(prompt, previewed)
    },
    menu(index, level) {
      chat.chooseInMenu(models[index], models[index].efforts[level] ?? null)
      chosen.set(routeKey(chat.model), chat.hostEffort)
    },
  }
  for (const [name, ...args] of script) {
    doing[name](...args)
    afterEachAction(chat)
  }
  return requests
}

const run = { seed: 2026, numRuns: 300 }
/** The requests of the same random sessions for every property. */
const sessions = (await fc.sample(actions, run)).map((script) => play(script))
const requests = sessions.flat()

it('reaches every way to decide and every step that changes a tier', () => {
  const seen = new Set(requests.flatMap(({ row }) => [row.source, ...row.changes.map(({ kind }) => kind)]))
  const wanted =
    'auto off hurry once pick menu manual hold peak escalation thinking-kept unsupported raised capped'.split(' ')
  expect(wanted.filter((kind) => !seen.has(kind))).toEqual([])
})

it('sends a declared effort or none, and shows what it sends', () => {
  const isRight = ({ row, model }) =>
    (row.send === null || model.efforts.includes(row.send)) && row.effort === (row.send ?? model.defaultEffort)
  expect(requests.find((request) => !isRight(request))).toBeUndefined()
})

it("sends the user's own effort whenever it stands aside", () => {
  const isKept = ({ changes }) => changes.some(({ kind }) => kind === 'thinking-kept')
  const aside = requests.filter(({ row }) => ['off', 'manual', 'menu'].includes(row.source) && !isKept(row))
  expect(aside.find(({ row, own }) => row.send !== own)).toBeUndefined()
})

it('previews the very row that the message then gets', () => {
  for (const { row, previewed } of requests.filter((request) => request.previewed))
    expect(row).toEqual({ ...previewed.row, send: row.send })
})

it('sends what it promised for the next message', () => {
  const promises = requests.filter(({ previewed }) => previewed?.promised)
  expect(promises.length).toBeGreaterThan(300)
  expect(promises.find(({ row, previewed }) => row.effort !== previewed.promised.effort)).toBeUndefined()
})

it('keeps automatic tiers between floor and ceiling, but for the peak cap', () => {
  const isOutside = ({ row, settings: { floor, ceiling } }) => isAbove(row.level, ceiling) || isAbove(floor, row.level)
  const automatic = requests.filter(
    ({ row }) => row.source === 'auto' && !row.changes.some(({ kind }) => kind === 'peak'),
  )
  expect(automatic.find(isOutside)).toBeUndefined()
})

it('turns thinking neither off nor on inside a turn on one model', () => {
  const thinks = ({ row }) => !isOff(row.effort ?? 'off')
  const flips = (request, index, all) => {
    const turn = all.slice(0, index + 1).filter(({ row }) => row.turn === request.row.turn)
    const isOursOnOneModel = turn.every(({ row, model }) => model === request.model && row.source !== 'off')
    return isOursOnOneModel && thinks(turn[0]) !== thinks(request)
  }
  expect(sessions.flatMap((session) => session.filter(flips))).toEqual([])
})

it('decides the same after a restart at any moment', async () => {
  const restart = (chat) => (chat.state = v.parse(stateSchema, JSON.parse(JSON.stringify(chat.state))))
  await fc.assert(
    fc.property(actions, (script) => void expect(play(script, restart)).toEqual(play(script))),
    { ...run, numRuns: 100 },
  )
})
