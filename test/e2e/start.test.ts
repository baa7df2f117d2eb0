import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { appendFile, readdir, realpath } from 'node:fs/promises'
import { join } from 'node:path'
import { afterEach, expect, it } from 'vitest'
import { tracked } from '../../scripts/host/cleanup.ts'
import { connect } from '../../scripts/host/api/index.ts'
import { root, stopAll, temporaryDirectory, until } from '../host/index.ts'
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

/** Logs in by the printed address, and gives the replies of a new session in the workspace that `npm start` made. */
async function repliesTo(address, home, texts, version = '0.2') {
  const pushed = { logs: new Map(), asks: [] }
  const api = await connect(version, address, pushed)
  const { workspace, created } = await api.rpc('workspace.create', { path: join(home, 'playground') })
  expect(created).toBe(false)
  const { sessionId } = await api.rpc('session.create', { workspaceId: workspace.workspaceId })
  await api.follow(sessionId)
  for (const text of texts) await api.prompt(text, { sessionId, mode: 'queue', content: [{ type: 'text', text }] })
  const replies = () => (pushed.logs.get(sessionId) ?? []).filter(({ type }) => type === 'assistant/message')
  await until('the replies', () => replies().length === texts.length)
  return replies().map(({ data }) => data.message.content.at(-1).text)
}

const effortIn = (reply) => /\*\*(\w+)\*\*/.exec(reply)?.[1]

it('moves off a busy port, answers with the effort received, refuses a second start, and stops on Ctrl-C', async () => {
  const { path } = temporaryDirectory()
  const taken = new URL((await startModel()).url).port
  const scratch = temporaryDirectory().path
  const first = npmStart(path, ['--port', taken], { TMPDIR: scratch })
  const address = await first.address()
  const url = new URL(address).origin
  expect(first.output()).toContain(`Port ${taken} is busy`)
  expect(first.output()).toContain(`DSH home: ${join(await realpath(path), 'home')}`)
  expect(address).toContain('?token=')
  const texts = [
    '你好',
    'The cart page crashes when it is empty',
    'Redesign the whole architecture of the order system',
  ]
  expect((await repliesTo(address, join(path, 'home'), texts)).map(effortIn)).toEqual(['low', 'high', 'max'])

  const second = npmStart(path, ['--port', '0'])
  expect((await second.closed)[0]).toBe(1)
  expect(second.output()).toContain(`Already running at ${url}`)

  await first.interrupt()
  expect(await isBusy(Number(new URL(url).port))).toBe(false)
  const ours = async () => (await readdir(scratch)).filter((name) => name !== 'node-compile-cache')
  await expect.poll(ours).toEqual([])
})

it('starts rc.8 with --rc8', async () => {
  const { path } = temporaryDirectory()
  const address = await npmStart(path, ['--rc8', '--port', '0']).address()
  const [reply] = await repliesTo(address, join(path, 'home'), ['thanks'], 'rc.8')
  expect(reply).toContain('deepseek-v4-flash: **low**')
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

  expect(await repliesTo(await second.address(), join(path, 'home'), ['thanks'])).toEqual(['from DeepSeek'])
  expect(second.output()).toContain('the changed plugin')
})

it('names a bad port', async () => {
  const { closed, output } = npmStart(temporaryDirectory().path, ['--port', 'eighty'])
  expect((await closed)[0]).toBe(1)
  expect(output()).toContain('--port takes 0 to 65535, not "eighty".')
})
