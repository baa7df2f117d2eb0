import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, beforeAll, describe, expect, it } from 'vitest'
import { type Host, startHost } from '../host/index.ts'
import { startRemoteJudge } from '../host/remote-judge.ts'
import { easy } from '../messages.ts'
import { effortsOf, filesOf, rowsOf } from './fixtures/helpers.ts'

let host: Host
beforeAll(async () => {
  host = await startHost()
})
afterEach(async () => {
  host.model.script()
  await host.post('settings', { judgeUrl: null, enabled: null, maxKeywords: null })
})

/** What `sought` finds in the plugin's files. A pick is confirmed only after the writes that were queued before it. */
async function storedOf(sought: RegExp) {
  const session = await host.newSession()
  await host.send(session, easy)
  await expect.poll(() => existsSync(filesOf(host).history(session))).toBe(true)
  await host.post('mode', { session, pick: 'low' })
  const found = readdirSync(filesOf(host).root, { recursive: true, withFileTypes: true })
    .filter((file) => file.isFile() && file.name !== 'settings.json')
    .flatMap((file) => readOrNothing(join(file.parentPath, file.name)).match(sought) ?? [])
  return [...new Set(found)].toSorted()
}

/** A lock or a temporary file may be gone by now. */
function readOrNothing(path: string) {
  try {
    return readFileSync(path, 'utf8')
  } catch {
    return ''
  }
}

async function sessionAfter(text: string) {
  const session = await host.newSession()
  await host.send(session, text)
  return session
}

describe('clearing the history', () => {
  it('leaves no message or reply, sends none to the next judge, and keeps picks and settings', async () => {
    const [first, second] = [
      await startRemoteJudge(() => ({ tier: 'high' })),
      await startRemoteJudge(() => ({ tier: 'high' })),
    ]
    await host.post('settings', { judgeUrl: first.url })
    host.model.script(() => ({ text: 'Shall I go on with the quokka module?' }))
    const [session, pinned] = [await sessionAfter('Fix the crash in the zanzibar cart'), await sessionAfter(easy)]
    await host.post('mode', { session: pinned, pick: 'max' })
    expect(await storedOf(/zanzibar/g)).toEqual(['zanzibar'])

    await host.post('history/clear')
    expect(await storedOf(/zanzibar|quokka/g)).toEqual([])
    expect((await host.get('settings')).saved).toEqual(['judgeUrl'])
    expect(await effortsOf(host, pinned, easy)).toEqual(['max'])
    const asked = first.calls.length
    await host.send(session, 'Add a test for it')
    await host.post('settings', { judgeUrl: second.url })
    await host.send(session, 'Add a second test')
    const questions = [...first.calls.slice(asked), ...second.calls].map(({ question }) => JSON.stringify(question))
    expect(questions).toEqual([expect.not.stringContaining('zanzibar'), expect.not.stringContaining('a test for it')])
  })

  it("of one session takes its subagents' and its forks' copies, and leaves other sessions", async () => {
    const briefs = {
      'Look into the wombat service': 'List the files of the narwhal module',
      'List the files of the narwhal module': 'Count the axolotl tests',
    }
    const delegate = (prompt: string) => ({
      tools: [{ name: 'subagent', args: { description: 'A task', prompt, run_in_background: false } }],
    })
    host.model.script(({ text, toolResults }) =>
      briefs[text] && toolResults.length === 0 ? delegate(briefs[text]) : undefined,
    )
    const session = await sessionAfter('Look into the wombat service')
    const fork = await host.fork(session)
    await host.send(fork, 'Rename the platypus helper')
    expect(await storedOf(/wombat|narwhal|platypus/g)).toEqual(['narwhal', 'platypus', 'wombat'])

    await host.post('history/clear', { session })
    expect(await storedOf(/wombat|narwhal|axolotl/g)).toEqual([])
    expect((await rowsOf(host, fork)).map(({ task }) => task)).toEqual(['Rename the platypus helper'])
  })

  it.each(['stopped', 'finished'])('during a turn that is then %s does not bring its text back', async (end) => {
    const session = await host.newSession()
    const held = host.model.hold()
    await host.prompt(session, 'Fix the deadlock in the capybara queue')
    await held.arrived()
    await host.post('history/clear', { session })
    if (end === 'stopped') await host.cancel(session)
    held.release()
    await host.idle(session)
    expect(await storedOf(/capybara|deadlock/g)).toEqual([])
    expect(JSON.stringify(await host.state(session))).not.toContain('capybara')
  })
})

it('stores no credential, and no path or address as a counted word', async () => {
  const padding =
    'Fix the crash when the worker starts, and then look at why the queue is slow to drain after a deploy of the new build to staging.'
  const session = await sessionAfter(
    'Fix the login to mysql://app:hunter2pw@db.internal/shop with sk-live-4f9a8b7c6d5e4f3a2b1c',
  )
  await host.send(
    session,
    `${padding} See amqp://:swordfish9@mq.internal:5672/0, wJalrXUtnFEMI/K7MDENG/bPxRfiCYEXAMPLEKEY and /home/ibex/notes/plan.md`,
  )
  const sought = /Fix the login to mysql|hunter2pw|4f9a8b7c|swordfish9|mq\.internal|K7MDENG|bPxRfiCY|ibex/gi
  expect(await storedOf(sought)).toEqual(['Fix the login to mysql'])
})

it('stores no text while it is off', async () => {
  await host.post('settings', { enabled: false })
  await sessionAfter('Fix the race condition in the pangolin cache')
  expect(await storedOf(/pangolin|race condition/g)).toEqual([])
})

it('stores no text on a provider that it does not adjust', async () => {
  await host.setConfig({ providers: 'elsewhere' })
  await sessionAfter('Fix the memory leak in the okapi cache')
  expect(await storedOf(/okapi|memory leak/g)).toEqual([])
})
