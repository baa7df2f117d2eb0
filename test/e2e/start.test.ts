import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { appendFile, realpath } from 'node:fs/promises'
import { join } from 'node:path'
import { afterEach, expect, it } from 'vitest'
import { tracked } from '../../scripts/host/cleanup.ts'
import { rpc } from '../../scripts/host/dsh.ts'
import { root, startHost, stopAll, temporaryDirectory, until } from '../host/index.ts'
import { startModel } from '../../scripts/host/model/server.ts'
import { currentTarball, pack, unpack } from '../../scripts/host/plugin.ts'
import { isBusy } from '../../scripts/host/port.ts'

afterEach(stopAll)

/** `npm start` in a process group of its own, as a terminal runs it. */
function npmStart(cwd, args, env = {}) {
  const child = spawn('npm', ['--prefix', root, 'start', '--', '--no-open', '--home', 'home', ...args], {
    cwd,
    env: { ...process.env, DEEPSEEK_API_KEY: undefined, ...env },
    detached: true,
  })
  let output = ''
  let ended = false
  for (const stream of [child.stdout, child.stderr]) stream.setEncoding('utf8').on('data', (text) => (output += text))
  const closed = once(child, 'close').finally(() => (ended = true))

  const address = () =>
    until('the address', () => {
      if (ended) throw new Error(`npm start ended:\n${output}`)
      return /dsh-auto-effort: (http\S+)\n/.exec(output)?.[1]
    })
  const interrupt = tracked(() => ended || (process.kill(-child.pid, 'SIGINT') && closed))
  const terminate = () => child.kill() && closed
  return { address, interrupt, terminate, closed, output: () => output }
}

async function replyTo(url, text) {
  const { items } = await rpc(url, 'workspace.list')
  expect(items).toHaveLength(1)
  const { sessionId } = await rpc(url, 'session.create', { workspaceId: items[0].workspaceId })
  await rpc(url, 'session.prompt', { sessionId, mode: 'queue', content: [{ type: 'text', text }] })
  return until('the reply', async () => {
    const { events } = await rpc(url, 'session.history', { sessionId })
    return events.find(({ event }) => event.type === 'assistant/message')?.event.data.message.content.at(-1).text
  })
}

it('moves off a busy port, answers with the effort received, refuses a twin, and stops on Ctrl-C', async () => {
  const { path } = temporaryDirectory()
  const taken = new URL((await startModel()).url).port
  const first = npmStart(path, ['--port', taken])
  const url = await first.address()
  expect(first.output()).toContain(`Port ${taken} is busy`)
  expect(first.output()).toContain(`DSH home: ${join(await realpath(path), 'home')}`)
  expect(await replyTo(url, 'thanks')).toMatch(/scripted model.*\*\*low\*\*/)

  const twin = npmStart(path, ['--port', '0'])
  expect((await twin.closed)[0]).toBe(1)
  expect(twin.output()).toContain(`Already running at ${url}`)

  await first.interrupt()
  expect(await isBusy(Number(new URL(url).port))).toBe(false)
})

it("starts again on the same home with the changed plugin, and with a key goes to the user's DeepSeek", async () => {
  const { path } = temporaryDirectory()
  const first = npmStart(path, ['--port', '0'])
  await first.address()
  // This reaches npm alone, and only the `exec` in the start script lets npm pass it on.
  await first.terminate()

  const changed = await unpack(await currentTarball())
  await appendFile(join(changed, 'lib/index.js'), '\nconsole.error("the changed plugin")')
  const deepseek = await startModel()
  deepseek.script(() => ({ text: 'from DeepSeek' }))
  const env = { PLUGIN_TARBALL: await pack(changed), DEEPSEEK_API_KEY: 'key', DEEPSEEK_BASE_URL: deepseek.url }
  const second = npmStart(path, ['--port', '0'], env)

  expect(await replyTo(await second.address(), 'thanks')).toBe('from DeepSeek')
  expect(second.output()).toContain('the changed plugin')
})

it.each([
  ['English', 'hello', 'thanks'],
  ['Chinese', '你好', '谢谢'],
])('shows the cache hold to whoever follows the scripted reply in %s', async (_, greeting, thanks) => {
  const host = await startHost()
  const session = await host.newSession()
  await host.send(session, greeting)
  const reply = host
    .events(session)
    .find(({ type }) => type === 'assistant/message')
    .data.message.content.at(-1).text
  const [suggested] = await host.send(session, /`(.+)`/.exec(reply)[1])
  const [held] = await host.send(session, thanks)
  expect(suggested.effort).not.toBe('low')
  expect(held.effort).toBe(suggested.effort)
})

it('names a bad port', async () => {
  const { closed, output } = npmStart(temporaryDirectory().path, ['--port', 'eighty'])
  expect((await closed)[0]).toBe(1)
  expect(output()).toContain('--port takes 0 to 65535, not "eighty".')
})
