import { mkdir, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { stringify } from 'yaml'
import { startHost } from '../host/index.ts'
import { easy } from '../messages.ts'

async function addPreset(host, config) {
  const directory = join(host.home, '.agent-presets', 'routed')
  await mkdir(directory, { recursive: true })
  await writeFile(
    join(directory, 'agent.cordis.yml'),
    stringify([{ id: 'auto-effort', name: 'dsh-auto-effort', config }]),
  )
}

async function effortIn(host, agentPreset) {
  const [request] = await host.send(await host.newSession({ agentPreset }), easy)
  return request.effort
}

it('routes only the sessions of the preset that mounts it, until `global` is set', async () => {
  const host = await startHost({ rows: [{ id: 'auto-effort', disabled: true }] })
  await addPreset(host, { global: false })
  expect([await effortIn(host, 'routed'), await effortIn(host, 'standard')]).toEqual(['low', 'high'])
  await host.post('settings', { global: true })
  expect([await effortIn(host, 'routed'), await effortIn(host, 'standard')]).toEqual(['low', 'low'])
  expect(host.stderr()).toBe('')
})

it('ignores a second row, and says so', async () => {
  const host = await startHost()
  await addPreset(host, {})
  const session = await host.newSession({ agentPreset: 'routed' })
  await host.post('mode', { session, pick: 'max' })
  expect((await host.send(session, easy))[0].effort).toBe('max')
  await host.post('mode', { mode: 'manual', session, pick: null })
  expect((await host.send(session, easy))[0].effort).toBe('high')
  expect(host.stderr()).toContain('mounted twice')
})
