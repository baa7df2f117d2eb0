import { appendFile, readFile, rename, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { afterEach, expect, it } from 'vitest'
import manifest from '../../package.json' with { type: 'json' }
import { dshPlugin } from '../../scripts/host/dsh.ts'
import { currentTarball, pack, run, unpack } from '../../scripts/host/plugin.ts'
import { openPage, root, selectors, startHost, stopAll, temporaryDirectory } from '../host/index.ts'
import { effortsOf, rowsOf } from './fixtures/helpers.ts'

afterEach(stopAll)

/** This repository, with the current build committed on top. */
async function cloneWithBuild() {
  const { path } = temporaryDirectory()
  const settings = ['user.name=test', 'user.email=test@example.invalid', 'commit.gpgsign=false']
  const git = (...args) => run('git', [...settings.flatMap((setting) => ['-c', setting]), ...args], { cwd: path })
  await git('clone', root, '.')
  await git('switch', '--create', 'current-build')
  await rm(join(path, 'lib'), { recursive: true, force: true })
  await unpack(await currentTarball(), path)
  await git('add', '--all')
  await git('commit', '--allow-empty', '--message', 'Build')
  return path
}

it("installs by the README's command from a folder with any name, and then chooses the effort and shows it", async () => {
  const [, spec] = /^dsh plugin --profile web add (\S+)$/m.exec(await readFile(join(root, 'README.md'), 'utf8'))
  expect(spec, 'bash, PowerShell and cmd must all leave it as it is').toMatch(/^[\w.:/]+$/)
  const [home, cwd] = [temporaryDirectory().path, join(temporaryDirectory().path, '我的 plugins')]
  await rename(await cloneWithBuild(), cwd)
  await dshPlugin({ version: '0.2', home, cwd }, 'web', 'add', spec)

  const host = await startHost({ home, plugin: false })
  const { page, send, errors } = await openPage(host)
  const [request] = await send('thanks')
  expect(request.body.output_config).toEqual({ effort: 'low' })
  await expect.poll(() => page.locator(selectors.capsuleSlot).textContent()).toMatch(/low/i)
  expect(errors).toEqual([])
})

it('installs from a git URL with no build to approve', async () => {
  const host = await startHost({ plugin: `git+${pathToFileURL(await cloneWithBuild())}` })
  expect(await effortsOf(host, await host.newSession(), 'thanks')).toEqual(['low'])
})

it('takes over from an earlier version at the next start, with the pick and the history', async () => {
  const earlier = await unpack(await currentTarball())
  await writeFile(join(earlier, 'package.json'), JSON.stringify({ ...manifest, version: '0.0.1' }))
  await appendFile(join(earlier, 'lib/index.js'), '\nconsole.error("the earlier version")')
  const host = await startHost({ plugin: await pack(earlier) })
  const session = await host.newSession()
  await host.post('mode', { session, pick: 'max' })
  await host.send(session, 'hello')

  await host.plugin('add', await currentTarball())
  await host.restart()
  expect(await effortsOf(host, session, 'thanks')).toEqual(['max'])
  expect(await rowsOf(host, session)).toMatchObject([{ task: 'hello' }, { task: 'thanks' }])
  expect(host.stderr()).toBe('the earlier version\n')
})

it('leaves a working host and readable sessions when it is removed', async () => {
  // Notices are all that the plugin ever writes into a session.
  const host = await startHost({ config: { notify: true } })
  const session = await host.newSession()
  await host.send(session, 'thanks')
  const [last] = await host.send(session, 'find the deadlock [effort=max]')
  expect(last.effort).toBe('max')

  await host.shutDown()
  await host.plugin('remove', 'dsh-auto-effort')
  await host.restart()

  expect((await host.fetch('state')).status).toBe(404)
  const [resumed] = await host.send(session, 'thanks')
  expect(resumed.pieces).toContainEqual({ role: 'user', text: 'find the deadlock [effort=max]' })
  expect(resumed.effort, 'the host goes on with the last effort sent').toBe('max')
  const [fresh] = await host.send(await host.newSession(), 'thanks')
  expect(fresh.effort, "a new session has the model's default").toBe('high')

  const { page, errors } = await openPage(host)
  expect(await page.locator(`${selectors.capsuleSlot} button`).count()).toBe(0)
  expect(errors).toEqual([])
})
