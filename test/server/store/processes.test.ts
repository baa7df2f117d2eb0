import { fork } from 'node:child_process'
import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it, onTestFinished } from 'vitest'
import { openStore, storedJson } from './home.ts'

async function startProcess(home: string, trouble = 'none') {
  const child = fork(join(import.meta.dirname, 'saving-process.ts'), [home, trouble], { execArgv: [] })
  onTestFinished(() => void child.kill())
  const [started] = await once(child, 'message')
  const save = async (request: object) => child.send(request) && (await once(child, 'message'))[0]
  return { child, started, save }
}

it('loses neither of two saves that two processes make at once, in 200 tries', async () => {
  const { home, paths } = openStore()
  const [a, b] = await Promise.all([startProcess(home), startProcess(home)])
  for (let attempt = 1; attempt <= 200; attempt++) {
    await Promise.all([a.save({ longThreshold: attempt }), b.save({ shortThreshold: attempt })])
    expect(storedJson(paths.settings).settings).toEqual({ longThreshold: attempt, shortThreshold: attempt })
  }
})

it('saves after a process was killed while it held the lock', async () => {
  const { home, paths, preferences } = openStore()
  await preferences.saveSettings({ log: true })
  const { child } = await startProcess(home, 'crash')
  child.send({ notify: true })
  await once(child, 'exit')
  expect(existsSync(`${paths.settings}.lock`)).toBe(true)

  await preferences.saveSettings({ ceiling: 'high' })
  expect(storedJson(paths.settings).settings).toEqual({ log: true, ceiling: 'high' })
  expect(existsSync(`${paths.settings}.lock`)).toBe(false)
})

it("saves although a virus scanner makes the first renames fail, and leaves the process's signals alone", async () => {
  const { home, paths } = openStore()
  const { started, save } = await startProcess(home, 'scanner')
  expect([started, await save({ log: true })]).toEqual([{ signalListeners: 0 }, { errorsLeft: 0 }])
  expect(storedJson(paths.settings).settings).toEqual({ log: true })
})
