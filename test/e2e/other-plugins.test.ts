import { afterEach, expect, it } from 'vitest'
import { localPlugin, startHost, stopAll } from '../host/index.ts'
import { easy } from '../messages.ts'
import { effortsOf } from './fixtures/helpers.ts'
import { addRival } from './fixtures/rival.ts'

afterEach(stopAll)

it('answers to /auto-effort where another plugin has /effort, and tells the page so', async () => {
  const other = localPlugin('other', new URL('fixtures/effort-command.js', import.meta.url))
  // Makes our row wait, so that the other plugin is sure to be first.
  const host = await startHost({ rows: [other, { id: 'auto-effort', inject: ['otherEffort'] }] })
  const session = await host.newSession()
  expect((await host.command(session, '/effort low')).result.text).toBe('From the other plugin.')
  expect((await host.command(session, '/auto-effort max')).result.kind).toBe('success')
  expect(await effortsOf(host, session, easy)).toEqual(['max'])
  expect(await host.state(session)).toMatchObject({ command: 'auto-effort', faults: [] })
})

it('is silently replaced by a later package with our row id, and is back once that is removed', async () => {
  const host = await startHost()
  await addRival(host)
  await host.restart()
  expect(await effortsOf(host, await host.newSession(), easy)).toEqual(['high'])
  expect(host.stderr()).toBe('')

  await host.plugin('remove', 'rival-effort')
  await host.restart()
  expect(await effortsOf(host, await host.newSession(), easy)).toEqual(['low'])
})
