import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { afterEach, expect, it } from 'vitest'
import { dshPlugin } from '../../scripts/host/dsh.ts'
import { openPage, root, selectors, startHost, stopAll, temporaryDirectory } from '../host/index.ts'
import { currentTarball, run, unpack } from '../../scripts/host/plugin.ts'

afterEach(stopAll)

/** This repository, with the current build committed on top. */
async function gitUrl() {
  const { path } = temporaryDirectory()
  const settings = ['user.name=test', 'user.email=test@example.invalid', 'commit.gpgsign=false']
  const git = (...args) => run('git', [...settings.flatMap((setting) => ['-c', setting]), ...args], { cwd: path })
  await git('clone', root, '.')
  await git('switch', '--create', 'current-build')
  await rm(join(path, 'lib'), { recursive: true, force: true })
  await unpack(await currentTarball(), path)
  await git('add', '--all')
  await git('commit', '--allow-empty', '--message', 'Build')
  return `git+${pathToFileURL(path)}`
}

it.each([
  ['a tarball', currentTarball],
  ['a git URL', gitUrl],
])('installs from %s in one command, and then chooses the effort and shows it', async (_, source) => {
  const host = await startHost({ plugin: await source() })
  const { page, send, errors } = await openPage(host)
  const [request] = await send('thanks')
  expect(request.body.reasoning_effort).toBe('low')
  await expect.poll(() => page.locator(selectors.capsuleSlot).textContent()).toMatch(/low/i)
  expect(errors).toEqual([])
})

it('leaves a working host and readable sessions when it is removed', async () => {
  // Notices are all that the plugin ever writes into a session.
  const host = await startHost({ config: { notify: true } })
  const session = await host.newSession()
  await host.send(session, 'thanks')
  const [last] = await host.send(session, 'find the deadlock [effort=max]')
  expect(last.effort).toBe('max')

  await host.shutDown()
  await dshPlugin(host.home, 'web', 'remove', 'dsh-auto-effort')
  await host.restart()

  await expect(host.state()).rejects.toThrow(/<!doctype html/i)
  expect(JSON.stringify(await host.rpc('session.history', { sessionId: session }))).toContain('find the deadlock')
  const [resumed] = await host.send(session, 'thanks')
  expect(resumed.effort, 'the host goes on with the last effort sent').toBe('max')
  const [fresh] = await host.send(await host.newSession(), 'thanks')
  expect(fresh.effort, "a new session has the model's default").toBe('high')

  const { page, errors } = await openPage(host)
  expect(await page.locator(`${selectors.capsuleSlot} button`).count()).toBe(0)
  expect(errors).toEqual([])
})
