import { describe, expect, it } from 'vitest'
import { models, runHeadless, until } from '../host/index.ts'
import { onBothHosts } from '../host/newer/index.ts'
import { easy, hard, ordinary } from '../messages.ts'

const usualPair = [
  { provider: 'spawn', toolName: 'subagent_task' },
  { provider: 'fork', toolName: 'subagent_fork' },
]

/** From the host's system prompt. It is false of our tool, which waits. */
const BACKGROUND_ADVICE = '`subagent_fork` together in one assistant message and continue'

const call = (name, prompt, more = {}) => ({ name, args: { description: 'A task', prompt, ...more } })
const toolOf = ({ tools }, name) => tools.find((tool) => tool.name === name)

/** Whoever is told `text` makes those calls; everyone else just answers. */
const delegating = (callsByText) => (request) =>
  request.toolResults.length === 0 && request.text in callsByText ? { tools: callsByText[request.text] } : undefined

/** Code mode runs the host's executable in its sandbox, which hides /tmp, and so a checkout that lies there. */
const unsandboxed = { env: { DSH_PERMISSION_MODE: 'danger-full-access' } }

onBothHosts((host) => {
  /** Runs a parent's turn; gives the children's requests and what the parent got back. */
  async function delegate(session, text, calls, more = {}) {
    const before = host.model.turns().length
    host.model.script(delegating({ [text]: calls, ...more }))
    await host.send(session, text)
    const requests = host.model.turns().slice(before)
    const parents = requests.filter((request) => request.text === text)
    return {
      children: requests.filter((request) => request.text !== text),
      parents,
      results: parents.at(-1).toolResults,
    }
  }

  describe("a child of the host's own tools", () => {
    /** These tools do not wait. Gives each child's request, once all of their reports have reached the parent. */
    async function delegateInBackground(session, text, tool, briefs) {
      const before = host.model.turns().length
      const ofBrief = (brief) =>
        host.model
          .turns()
          .slice(before)
          .find((one) => one.session !== session && one.text === brief)
      const reports = () =>
        host
          .events(session)
          .filter(({ type, data }) => type === 'user/message' && data.source.kind === 'subagent-settled')
      const script = delegating({ [text]: briefs.map((brief) => call(tool, brief)) })
      host.model.script((request) => (request.session === session ? script(request) : undefined))
      await host.send(session, text)
      await until('the reports', () => reports().length === briefs.length)
      await host.idle(session)
      return briefs.map(ofBrief)
    }

    it('is judged on its own brief, untouched by picks and markers, and is listed under its turn', async () => {
      const session = await host.newSession()
      await host.send(session, 'hi')
      await host.post('mode', { session, pick: 'max' })
      const briefs = [easy, hard, '[effort=max] git log']
      const children = await delegateInBackground(session, 'go', 'subagent', briefs)
      expect(children.map(({ effort }) => effort)).toEqual(['low', 'max', 'low'])

      const state = await host.state(session)
      expect(Object.keys(state.sessions)).toEqual([session])
      const [greeting, delegation] = state.sessions[session]
      expect([greeting.children, delegation.children.length]).toEqual([undefined, 3])
      expect(delegation.children).toContainEqual(
        expect.objectContaining({ task: easy, effort: 'low', ...models.flash }),
      )
    })

    it.each([
      [hard, easy, 'max'],
      [easy, hard, 'max'],
      ['thanks', 'git log', 'low'],
    ])('as a fork of a turn on "%s" with the brief "%s" gets %s', async (text, brief, effort) => {
      const session = await host.newSession()
      await host.send(session, 'hi')
      const children = await delegateInBackground(session, text, 'subagent_fork', [brief])
      expect(children.map((child) => child.effort)).toEqual([effort])
    })

    it.each([
      ['settings', { subagents: 'off' }],
      ['mode', { mode: 'manual' }],
    ])('is left alone under the %s %j', async (route, body) => {
      await host.post(route, body)
      const children = await delegateInBackground(await host.newSession(), ordinary, 'subagent', [easy])
      expect(children.map(({ effort }) => effort)).toEqual(['high'])
    })

    it("wakes its parent from the background on the parent's last judged tier", async () => {
      const session = await host.newSession()
      const held = host.model.hold(({ text }) => text === easy)
      await delegate(session, hard, [call('subagent', easy)])
      held.release()
      await until('the report to open a turn', async () => (await host.lastRow(session)).turn === 2)
      await host.idle(session)
      expect(await host.lastRow(session)).toMatchObject({ task: '', tier: 'max', effort: 'max', labels: ['carried'] })
    })
  })

  describe('subagentTools', () => {
    async function parentWith(subagentTools = usualPair) {
      const session = await host.newSession()
      await host.post('settings', { subagentTools })
      return session
    }

    it("adds its tools to open sessions, replaces the host's of the same name, and gives it back", async () => {
      const session = await parentWith()
      const [request] = await host.send(session, 'hi')
      const { enum: levels, description } = toolOf(request, 'subagent_task').parameters.properties.reasoning_effort
      expect(levels).toEqual(['low', 'medium', 'high', 'xhigh', 'max'])
      expect(description).toMatch(/low: search.*medium: routine.*high: multi-file.*xhigh: architecture.*max: high-risk/)
      expect(toolOf(request, 'subagent_fork').parameters.properties).toHaveProperty('reasoning_effort')
      expect(request.system).not.toContain(BACKGROUND_ADVICE)

      await host.post('settings', { subagentTools: null })
      const [later] = await host.send(session, 'hi')
      expect(toolOf(later, 'subagent_task')).toBeUndefined()
      expect(toolOf(later, 'subagent_fork').parameters.properties).not.toHaveProperty('reasoning_effort')
      expect(later.system).toContain(BACKGROUND_ADVICE)
    })

    it("replaces the host's tool in code mode too, where the model sees it only from inside a program", async () => {
      await host.post('settings', { subagentTools: usualPair })
      const session = await host.newSession({ agentPreset: 'ptc' })
      const code = `return await tools.subagent_fork({ description: 'A task', prompt: 'child', reasoning_effort: 'max' })`
      const { children, parents } = await delegate(session, 'go', [
        { name: 'run_code', args: { description: 'Run', code } },
      ])
      expect(parents[0].tools.map(({ name }) => name)).toEqual(['run_code'])
      expect(parents[0].system).not.toContain(BACKGROUND_ADVICE)
      expect(children).toMatchObject([{ text: 'child', effort: 'max' }])
    })

    it("gives 8 children at once, the host's limit, each its level, on the parent's current model, in manual mode too", async () => {
      const session = await parentWith()
      await host.selectModel(session, models.threeLevels)
      await host.post('mode', { mode: 'manual' })
      const levels = Array.from({ length: 8 }, (_, index) => ['low', 'high', 'xhigh'][index % 3])
      const calls = levels.map((level, index) =>
        call(usualPair[index % 2].toolName, `child ${index}`, { reasoning_effort: level }),
      )
      const { children, parents, results } = await delegate(session, 'go', calls)
      const inOrder = levels.map((_, index) => children.find(({ text }) => text === `child ${index}`))
      expect(inOrder.map(({ model, effort }) => [model, effort])).toEqual(
        levels.map((level) => ['three-levels', level]),
      )
      expect(results.map((text) => /\*\*(\w+)\*\*/.exec(text)[1])).toEqual(levels)
      expect(parents.map(({ effort }) => effort)).toEqual([null, null])
      expect((await host.lastRow(session)).children.map(({ source }) => source)).toEqual(Array(8).fill('parent'))
    })

    it("keeps the level through the child's steps, and from its own child", async () => {
      const grandchild = { child: [call('subagent_task', easy, { reasoning_effort: 'low' })] }
      const calls = [call('subagent_task', 'child', { reasoning_effort: ' MAX' })]
      const { children } = await delegate(await parentWith(), 'go', calls, grandchild)
      expect(children.map(({ text, effort }) => [text, effort])).toEqual([
        ['child', 'max'],
        [easy, 'low'],
        ['child', 'max'],
      ])
    })

    it('moves an omitted level up to one that the model has', async () => {
      const { children } = await delegate(await parentWith(), 'go', [call('subagent_task', easy)])
      expect(children.map(({ effort }) => effort)).toEqual(['high'])
    })

    it.each([
      ['flash', { reasoning_effort: 'xhigh' }, /"xhigh" is not available.*Possible: low, high, max/],
      ['flash', { reasoning_effort: 'off' }, /Possible: low, high, max/],
      ['flash', { run_in_background: true }, /always waits.*low, medium/],
      ['flash', { prompt: ' ' }, /prompt: must not be empty/],
      ['noReasoning', {}, /declares no reasoning efforts/],
    ])('on %s refuses %j before a child exists', async (model, args, message) => {
      const session = await parentWith()
      await host.selectModel(session, models[model])
      const sessionCount = async () => (await host.rpc('session.list')).items.length
      const before = await sessionCount()
      const { children, results } = await delegate(session, 'go', [call('subagent_task', 'child', args)])
      expect(results).toEqual([expect.stringMatching(message)])
      expect([children, await sessionCount()]).toEqual([[], before])
    })

    it('passes on agentOptions, persona, toolFilter and maxDepth', async () => {
      const session = await parentWith([
        {
          toolName: 'reader',
          agentOptions: { model: models.pro.model, maxTokens: 999 },
          persona: 'You only read.',
          toolFilter: { deny: ['bash', 'reader'] },
        },
        { toolName: 'shallow', maxDepth: 1 },
      ])
      const { children } = await delegate(session, 'go', [call('reader', 'child')], {
        child: [call('shallow', 'deeper')],
      })
      expect(children.map(({ text }) => text)).toEqual(['child', 'child'])
      expect(children[0]).toMatchObject({ model: models.pro.model, maxTokens: 999 })
      expect(children[0].system).toContain('You only read.')
      expect(['bash', 'reader', 'read'].map((name) => !!toolOf(children[0], name))).toEqual([false, false, true])
      expect(children[1].toolResults[0]).toMatch(/depth/i)
    })

    it('lets no child work under a filter that the host refuses', async () => {
      const session = await parentWith([{ toolName: 'reader', toolFilter: { deny: ['bash', 'no_such_tool'] } }])
      const { children, results } = await delegate(session, 'go', [call('reader', 'child')])
      expect([children, results]).toEqual([[], [expect.stringMatching(/no_such_tool/)]])
    })

    it('releases the child on success, error and Stop', async () => {
      const session = await parentWith()
      const liveAgents = async () => (await host.rpc('session.list')).items.filter((item) => item.agentAvailable).length
      const before = await liveAgents()
      const script = delegating({ go: ['works', 'fails', 'hangs'].map((text) => call('subagent_task', text)) })
      host.model.script((request) => (request.text === 'fails' ? { status: 400 } : script(request)))
      const held = host.model.hold(({ text }) => text === 'hangs')
      const message = await host.prompt(session, 'go')
      await held.arrived()
      const results = () => host.events(session).filter(({ type }) => type === 'tool/result')
      await until('two results', () => results().length === 2)
      expect(JSON.stringify(results()[1])).toContain('did not finish (error)')
      await host.cancel(session)
      expect((await host.turnEnd(session, message)).reason.kind).toBe('aborted')

      expect((await host.lastRow(session)).children).toHaveLength(3)
      await expect.poll(liveAgents).toBe(before)
    })
  })
}, unsandboxed)

it('replaces subagent_fork in the headless profile too', async () => {
  const script = delegating({ go: [call('subagent_fork', easy, { reasoning_effort: 'max' })] })
  const { code, stderr, requests } = await runHeadless('go', { config: { subagentTools: usualPair }, script })
  expect([code, stderr]).toEqual([0, expect.not.stringContaining('[auto-effort]')])
  expect(requests.find(({ text }) => text === easy).effort).toBe('max')
})
