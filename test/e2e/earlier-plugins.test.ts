import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { beforeAll, expect, it } from 'vitest'
import { parse } from 'yaml'
import { bash, calling, type Host, startHost } from '../host/index.ts'
import { easy, hard } from '../messages.ts'

let host: Host
beforeAll(async () => {
  host = await startHost()
})

async function configure(yaml) {
  await host.setConfig(parse(yaml))
  expect((await host.get('settings')).problems).toEqual([])
}

const effortsOf = async (text) => (await host.send(await host.newSession(), text)).map(({ effort }) => effort)

it('takes the block and the mode file of dsh-auto-effort 1.0', async () => {
  await configure(`
    mode: auto
    global: true
    respectExplicit: false
    judgeUrl: ""
    judgeTimeoutMs: 50
    efforts: { low: [low, minimal], high: [high, medium], max: [high] }
    judge: { scoreHigh: 3, scoreMax: 6, lengthTiers: [160, 500, 1200], judgeMaxChars: 4000, hardKeywords: [], broadKeywords: [] }
  `)
  expect((await host.get('settings')).settings.judgeTimeoutMs).toBe(100)
  expect([await effortsOf(easy), await effortsOf(hard)]).toEqual([['low'], ['high']])

  await writeFile(join(host.home, 'auto-effort-mode.json'), '{"mode":"manual","updatedAt":1766000000.5}')
  await expect.poll(() => host.state()).toMatchObject({ mode: 'manual', updatedAt: 1766000000.5 })
  expect(await effortsOf(easy)).toEqual(['high'])
  await host.post('mode', { mode: 'auto' })
})

it('takes the block of dsh-task-effort', async () => {
  await configure(`
    enabled: true
    subagents: auto
    providers: [deepseek-official]
    defaultEffort: high
    longThreshold: 200
    shortThreshold: 4
    maxKeywords: [账本]
    offKeywords: [晚安啦各位]
    continuationKeywords: [走起]
    politenessPrefixes: [劳驾]
    escalateOnError: true
    escalateAfter: 1
    escalateTo: max
    allowOff: true
    costAware: true
    peakCap: null
    periodOverride: peak
    notify: true
    log: true
  `)
  expect(await effortsOf('看看账本')).toEqual(['max'])
  expect(await effortsOf('晚安啦各位')).toEqual(['off'])
  expect(await effortsOf('请把这句话再念一遍给我听'.repeat(20))).toEqual(['max'])
  const replies = [{ tools: [bash('exit 1')] }]
  host.model.script(() => replies.shift())
  expect(await effortsOf(easy)).toEqual(['low', 'max'])
  host.model.script()

  expect(host.stderr()).toMatch(/\[auto-effort\] \S+ turn=1 tier=low .*changes=escalation .*effort=max/)
  expect(host.stderr()).not.toContain('账本')
})

it('takes the rows of dsh-subagent-effort', async () => {
  await configure(`
    subagentTools:
      - provider: spawn
        toolName: subagent_task
        enableRunInBackground: false
        backgroundMode: one-shot
        reasoningEffort: { mode: model-select, allowed: [low, medium, high, xhigh, max], default: xhigh, onUnavailable: error }
  `)
  const task = { name: 'subagent_task', args: { description: 'A task', prompt: 'child' } }
  host.model.script((request) => (request.text === easy ? calling(task)(request) : undefined))
  expect(await effortsOf(easy)).toEqual(['low', 'low'])
  expect(host.model.turns().find(({ text }) => text === 'child').effort).toBe('max')
})
