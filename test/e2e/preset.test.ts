import { afterEach, expect, it } from 'vitest'
import { startHost, stopAll } from '../host/index.ts'
import { easy } from '../messages.ts'

afterEach(stopAll)

/** An agent preset named `routed` that mounts the plugin. */
function presetWith(config) {
  const plugins = [{ id: 'auto-effort', name: 'dsh-auto-effort', config }]
  return { insert: [{ id: 'preset-routed', name: '@deepseek-ai/dsh-agent-preset', config: { id: 'routed', plugins } }] }
}

async function effortIn(host, agentPreset) {
  const [request] = await host.send(await host.newSession({ agentPreset }), easy)
  return request.effort
}

it('routes only the sessions of the preset that mounts it, until `global` is set', async () => {
  const host = await startHost({ rows: [{ id: 'auto-effort', disabled: true }, presetWith({ global: false })] })
  expect([await effortIn(host, 'routed'), await effortIn(host, 'standard')]).toEqual(['low', 'high'])
  expect(host.stderr()).toBe('')
  await host.post('settings', { global: true })
  expect([await effortIn(host, 'routed'), await effortIn(host, 'standard')]).toEqual(['low', 'low'])
})

it('ignores a second row, and says so', async () => {
  const host = await startHost({ rows: [presetWith({})] })
  const session = await host.newSession({ agentPreset: 'routed' })
  await host.post('mode', { session, pick: 'max' })
  expect((await host.send(session, easy))[0].effort).toBe('max')
  await host.post('mode', { mode: 'manual', session, pick: null })
  expect((await host.send(session, easy))[0].effort).toBe('high')
  expect(host.stderr()).toContain('mounted twice')
})
