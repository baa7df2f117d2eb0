import { afterEach, beforeAll, describe, expect, it } from 'vitest'
import { apiKeyVariable } from '../../scripts/host/model/catalog.ts'
import { type Host, image, startHost } from '../host/index.ts'
import { easy, hard } from '../messages.ts'
import { gatherCrowd, makePicks, outcomeOf, playAtOnce } from './fixtures/crowd.ts'
import { effortsOf, faultsOf } from './fixtures/helpers.ts'

const ODD_NAMES = ['../../up', '__proto__', 'constructor', 'a.*(b+)+$[', '模型🙂']

let host: Host
beforeAll(async () => {
  host = await startHost()
  const declared = { reasoningEfforts: { low: 'low', high: 'high', max: 'max' }, contextWindow: 10_000_000 }
  const offered = ['sees', ...ODD_NAMES].map((id) => ({ id, input: ['text', 'image'], ...declared }))
  const odd = { api: 'openai-completions', baseURL: host.model.url, apiKeyEnv: apiKeyVariable, models: offered }
  await host.rpc('settings.update', { ns: 'llm-pi-ai', patch: { providers: { odd } } })
})
afterEach(async () => {
  await host.post('mode', { mode: 'auto' })
  await host.resetDefaultModel()
})

async function sessionOn(model: string) {
  const session = await host.newSession()
  await host.selectModel(session, { provider: 'odd', model })
  return session
}

describe('odd names', () => {
  it("as model ids get their efforts, and the user's own after a restart", async () => {
    const sessions = []
    for (const model of ODD_NAMES) {
      sessions.push(await sessionOn(model))
      expect(await effortsOf(host, sessions.at(-1), hard), model).toEqual(['max'])
    }
    await host.post('mode', { mode: 'manual' })
    await host.restart()
    for (const [index, model] of ODD_NAMES.entries()) {
      expect(await effortsOf(host, sessions[index], hard), model).toEqual([null])
      const { last, faults, models: declared } = await host.state(sessions[index])
      expect([last.model, faults, declared]).toEqual([model, [], { [`odd/${model}`]: ['low', 'high', 'max'] }])
    }
  })

  it.each([...ODD_NAMES, '🚀', 'c++'])('as the keyword %s match that text and no other', async (word) => {
    await host.post('settings', { maxKeywords: [word] })
    const session = await host.newSession()
    expect(await effortsOf(host, session, `${easy} abb c`)).not.toEqual(['max'])
    expect(await effortsOf(host, session, `show me ${word} now`)).toEqual(['max'])
    await host.post('settings', { maxKeywords: null })
  })
})

describe('a message', () => {
  it('that holds only an image goes out at high', async () => {
    const session = await sessionOn('sees')
    await host.send(session, easy)
    expect(await effortsOf(host, session, [image])).toEqual(['high'])
    expect(await host.state(session)).toMatchObject({ last: { turn: 2, task: '', source: 'auto' }, faults: [] })
  })

  it.each([
    ['a log', 'ERROR effort=high timeout in pool\n'],
    ['one word', 'a'],
    ['emoji', '🙂'],
    ['open brackets and quotes', '[effort="`“'],
  ])('of 2 MB of %s is judged by its ends, and leaves a small row', async (_, unit) => {
    const session = await sessionOn('sees')
    const pasted = unit.repeat(2_000_000 / Buffer.byteLength(unit))
    expect(await effortsOf(host, session, `${hard}\n\n${pasted}`)).toEqual(['max'])
    const { last, faults } = await host.state(session)
    expect([last.source, last.task.isWellFormed(), faults]).toEqual(['auto', true, []])
    expect(JSON.stringify(last).length).toBeLessThan(3000)
  })
})

describe('50 sessions at once', () => {
  it('each get their own efforts and rows', async () => {
    const crowd = await gatherCrowd(host)
    await makePicks(host, crowd)
    await playAtOnce(host, crowd)
    await host.restart()
    for (const member of crowd) {
      const { found, right } = await outcomeOf(host, member)
      expect(found).toEqual(right)
    }
    expect(await faultsOf(host)).toEqual([])
  })
})
