import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { bash, calling, image, models, until } from '../host/index.ts'
import { startNewerHost } from '../host/newer/index.ts'
import { easy, hard, ordinary } from '../messages.ts'
import { effortsOf, sharedHost } from './corrections-kit.ts'

const write = (name) => ({ name: 'write', args: { file_path: `${crypto.randomUUID()}-${name}`, content: 'x' } })

function addSkill(host, name, matter) {
  const folder = join(host.workspace, '.agents/skills', name)
  mkdirSync(folder, { recursive: true })
  writeFileSync(join(folder, 'SKILL.md'), `---\nname: ${name}\n${matter}\n---\nDo it.\n`)
}

describe.each([
  ['0.2', {}, undefined],
  ['rc.8', { version: 'rc.8' }, undefined],
  ['the stand-in for 0.2.2', {}, startNewerHost],
])('on %s', (_, options, start) => {
  const host = sharedHost(options, start)

  it("honours a skill's effort within the ceiling, and otherwise reads its description", async () => {
    addSkill(host, 'ship', 'description: Commit and push.\neffort: "Max"')
    addSkill(host, 'tidy', `description: ${ordinary}`)
    const session = await host.newSession()
    expect(await host.post('preview', { session, text: '/ship' })).toMatchObject({ effort: 'max' })
    expect(await host.efforts(session, '/ship')).toEqual(['max'])
    await host.post('settings', { ceiling: 'high' })
    expect(await host.efforts(await host.newSession(), 'please /ship it')).toEqual(['high'])
    expect(await host.efforts(await host.newSession(), '/tidy')).toEqual(['high'])
  })

  it('raises a low turn that edits several files, and a go-ahead resumes there', async () => {
    const session = await host.newSession()
    host.model.script(calling(...['a.ts', 'b.ts', 'c.ts', 'd.ts'].map(write)))
    const efforts = await host.efforts(session, easy)
    expect([efforts[0], efforts.at(-1)]).toEqual(['low', 'high'])
    expect((await host.lastRow(session)).stretches).toMatchObject([
      { step: 1, effort: 'low' },
      { step: efforts.indexOf('high') + 1, lastStep: 5, effort: 'high', cause: { kind: 'growth' } },
    ])
    host.model.script()
    await host.post('settings', { switching: 'eager' })
    expect(await host.efforts(session, 'continue')).toEqual(['high'])
  })

  it('compacts at the warm effort with room to think, books that, and ends the hold', async () => {
    const session = await host.newSession()
    host.model.script(() => ({ text: 'A long answer. '.repeat(400) }))
    await host.send(session, `${hard}, context 200k`)
    await host.send(session, 'thanks')
    expect((await host.view(session)).hold).toMatchObject({ from: 'low', to: 'max' })
    expect(await host.say(session, '/compact')).toMatchObject({ kind: 'success' })
    const { effort, maxTokens, usage } = host.model.compactions().at(-1)
    expect([effort, maxTokens >= 32_768, usage.hit > 100_000]).toEqual(['max', true, true])
    expect(await host.state(session)).toMatchObject({
      last: { sideRequests: [{ purpose: 'compaction', effort: 'max', tokens: { cacheReadTokens: usage.hit } }] },
      session: { hold: null },
    })
  })

  it("asks the session's own model for a second opinion in one small request", async () => {
    await host.post('settings', { secondOpinion: 'always' })
    const session = await host.newSession()
    const before = host.model.opinions().length
    expect(await host.post('preview', { session, text: easy })).toMatchObject({ effort: 'low', isLocalGuess: true })
    const isBooked = async () => (await host.lastRow(session))?.sideRequests
    host.model.script(async ({ toolResults }) =>
      toolResults.length > 0 ? undefined : (await until('the opinion', isBooked)) && { tools: [bash('true')] },
    )
    host.model.script(() => ({ text: ' MAX.' }), 'opinion')
    expect(await host.efforts(session, easy)).toEqual([start ? 'low' : 'max', 'max'])
    expect(host.model.opinions().slice(before)).toMatchObject([
      { effort: 'off', tools: [], model: host.models.flash.model },
    ])
    expect(await host.lastRow(session)).toMatchObject({
      changes: [{ kind: 'opinion', from: 'low', to: 'max', ms: expect.any(Number) }],
      sideRequests: [{ purpose: 'opinion', tokens: { requests: 1 } }],
    })
  })
})

describe('on 0.2', () => {
  const host = sharedHost()

  it('needs no opinion on a marker, a pick, a keyword, a rule or a wish, nor when it is sure', async () => {
    await host.post('settings', {
      secondOpinion: 'always',
      maxKeywords: ['outage'],
      rules: [{ words: ['changelog'], tier: 'low' }],
    })
    const session = await host.newSession()
    const before = host.model.opinions().length
    for (const text of ['[effort=low] hi', 'look at the outage', 'update the changelog', hard])
      await host.send(session, text)
    await host.post('mode', { session, pick: 'low', once: true })
    await host.send(session, ordinary)
    await host.post('settings', { secondOpinion: 'unsure' })
    await host.send(session, 'thanks')
    expect(host.model.opinions().slice(before)).toEqual([])
  })

  it('keeps a message that is stopped while the opinion is awaited, and falls back when that fails', async () => {
    await host.post('settings', { secondOpinion: 'always' })
    const session = await host.newSession()
    const held = host.model.hold(undefined, 'opinion')
    await host.prompt(session, 'Fix the stopped upload')
    await held.arrived()
    await host.cancel(session)
    await host.idle(session)
    host.model.script(() => ({ status: 401 }), 'opinion')
    const [request] = await host.send(session, easy)
    expect([request.effort, request.text]).toEqual(['low', easy])
    expect(JSON.stringify(request.pieces)).toContain('Fix the stopped upload')
    expect((await host.lastRow(session)).changes).toEqual([{ kind: 'opinion-failed', cause: 'status', status: 401 }])
  })

  it('raises a turn whose check keeps failing, through a pipe and in the background, with edits between', async () => {
    const session = await host.newSession()
    const check = bash('npm test 2>&1 | tail -5; echo "Tests: 2 failed, 3 passed"')
    host.model.script(calling(check, write('a.ts'), check, write('b.ts'), check))
    expect(await host.efforts(session, ordinary)).toEqual(['high', 'high', 'high', 'high', 'high', 'max'])

    await host.post('settings', { escalateAfter: 1 })
    const other = await host.newSession()
    host.model.script(({ toolResults: [started, read] }) => {
      if (!started) return { tools: [bash('sleep 1; npm test || exit 1', { run_in_background: true })] }
      return read
        ? undefined
        : { tools: [{ name: 'job_output', args: { job_id: started.split(' ').at(-1), wait: true } }] }
    })
    expect((await host.efforts(other, easy)).slice(0, 3)).toEqual(['low', 'low', 'high'])
    await host.idle(other)
  })

  it('takes looking for absent files for no failure', async () => {
    const reads = ['a', 'b', 'c'].map((file_path) => ({ name: 'read', args: { file_path } }))
    host.model.script(({ toolResults }) => (toolResults.length > 0 ? undefined : { tools: reads }))
    expect(await host.efforts(await host.newSession(), ordinary)).toEqual(['high', 'high'])
  })

  it.each([
    [{ custom: hard }, 'max'],
    [{ selected: ['main'] }, 'low'],
  ])('judges the answer %j in a question card', async (answer, effort) => {
    const questions = [{ id: 'q', question: 'Which branch?', options: [{ label: 'main' }, { label: 'dev' }] }]
    host.model.script(calling({ name: 'ask_user_question', args: { questions } }))
    const session = await host.newSession()
    const [efforts] = await Promise.all([host.efforts(session, easy), host.answerCard(session, answer)])
    expect(efforts).toEqual(['low', effort])
  })

  it('judges an approved plan', async () => {
    const session = await host.newSession()
    await host.say(session, '/plan')
    const plan =
      '# Plan\nRedesign the architecture of the whole platform, and migrate every service to it with no downtime.'
    host.model.script(calling({ name: 'exit_plan_mode', args: { plan } }))
    const [efforts] = await Promise.all([host.efforts(session, easy), host.approvePlan(session)])
    expect(efforts).toEqual(['high', 'max'])
  })

  it('gives a screenshot with a short caption at least high', async () => {
    expect(await host.efforts(await host.newSession(), [image, { type: 'text', text: '看看' }])).toEqual(['high'])
  })

  it('counts a turn without an answer for nothing', async () => {
    const session = await host.newSession()
    host.model.script(() => ({ status: 402 }))
    for (const _ of [1, 2]) expect(await host.efforts(session, ordinary, 'error')).toEqual(['high'])
    await host.post('mode', { session, pick: 'low', once: true })
    expect(await host.efforts(session, ordinary, 'error')).toEqual(['low'])
    expect(await host.state(session)).toMatchObject({ last: { outcome: 'failed' }, session: { once: 'low' } })
    await host.post('mode', { session, pick: null })

    host.model.script()
    const held = host.model.hold()
    await host.prompt(session, ordinary)
    await held.arrived()
    await host.cancel(session)
    await host.idle(session)
    expect((await host.lastRow(session)).outcome).toBe('stopped')
    expect(await host.efforts(session, ordinary)).toEqual(['high'])
  })

  it.each([
    [models.pro, 'max', ['max', 'high']],
    [models.threeLevels, 'xhigh', ['xhigh', 'high']],
  ])('remembers that the provider of %j refused %s, and retries a level lower', async (model, refused, efforts) => {
    host.model.script(({ effort }) =>
      effort === refused ? { status: 400, error: `Invalid value for effort: ${refused}` } : undefined,
    )
    const [session, other] = [await host.newSession(), await host.newSession()]
    for (const each of [session, other]) await host.selectModel(each, model)
    expect(await host.efforts(session, hard)).toEqual(efforts)
    expect((await host.lastRow(session)).stretches[1].cause).toEqual({
      kind: 'refused',
      asked: refused,
      effort: 'high',
    })
    expect(await host.efforts(other, hard)).toEqual(['high'])
  })

  it('retries for two sessions that are refused at once, and forgets a refusal that every level gets', async () => {
    const [first, second] = [await host.newSession(), await host.newSession()]
    for (const each of [first, second]) await host.selectModel(each, models.topOnly)
    const refusal = { status: 400, error: 'This effort is not allowed.' }
    host.model.script(() => refusal)
    expect(await host.efforts(first, '[effort=max] hi', 'error')).toEqual(['max', 'xhigh', null])
    expect((await host.view(first)).model.refused).toEqual([])

    host.model.script(({ effort }) => (effort === 'max' ? refusal : undefined))
    const held = host.model.hold()
    const slow = host.send(first, '[effort=max] hi')
    await held.arrived()
    await host.send(second, '[effort=max] hi')
    held.release()
    await slow
    expect([(await host.lastRow(first)).effort, (await host.view(first)).model.refused]).toEqual(['xhigh', ['max']])
  })

  it('books each request on its own model', async () => {
    const session = await host.newSession()
    await host.midTurn(session, ordinary, () => host.selectModel(session, models.lowHigh))
    expect((await host.lastRow(session)).stretches).toMatchObject([
      { model: models.flash.model, step: 1, period: expect.any(String), tokens: { requests: 1 } },
      { model: 'low-high', step: 2, period: null, tokens: { cacheReadTokens: 0 } },
    ])
  })

  it('gives a fork the history and the memory of the point where it branched', async () => {
    await host.post('settings', { switching: 'eager' })
    const session = await host.newSession()
    await host.send(session, ordinary)
    const { seq } = host.events(session).find(({ type }) => type === 'turn/end')
    await host.send(session, hard)
    const fork = await host.fork(session, seq)
    const tasks = async () => (await host.state(fork)).sessions[fork].map(({ task }) => task)
    expect(await tasks()).toEqual([ordinary])
    expect(effortsOf(await host.send(fork, 'continue'))).toEqual(['high'])
    expect(await tasks()).toEqual([ordinary, 'continue'])
    await host.post('history/clear', { session })
    expect(await tasks()).toEqual(['continue'])
  })
})
