import { join } from 'node:path'
import { afterEach, expect, it, vi } from 'vitest'
import { writeInTurn } from '../../../server/store/disk.ts'
import { newHome } from './home.ts'

afterEach(() => vi.useRealTimers())

it("runs a file's writes one by one, goes on after a failure, and lets other files pass", async () => {
  const home = newHome()
  const { promise: slow, resolve } = Promise.withResolvers<void>()
  const done: string[] = []
  const full = Object.assign(new Error('a is full'), { errno: -28 })
  const first = writeInTurn(join(home, 'a'), () => slow.then(() => Promise.reject(full)))
  const second = writeInTurn(join(home, 'a'), async () => void done.push('a'))
  await writeInTurn(join(home, 'b'), async () => void done.push('b'))
  resolve()
  await expect(first).rejects.toThrow(`cannot write in ${home} (ENOSPC: no space left on device)`)
  await second
  expect(done).toEqual(['b', 'a'])
})

it('gives up after 10 s, and tells the write not to finish', async () => {
  const home = newHome()
  vi.useFakeTimers({ toFake: ['setTimeout'] })
  const started = Promise.withResolvers<AbortSignal>()
  const result = writeInTurn(join(home, 'a'), (signal) => new Promise(() => started.resolve(signal))).catch(
    (error) => error,
  )
  const givenUp = await started.promise
  await vi.advanceTimersByTimeAsync(9999)
  expect(givenUp.aborted).toBe(false)
  await vi.advanceTimersByTimeAsync(1)
  expect(await result).toMatchObject({
    message: `cannot write in ${home} (no answer in 10 s)`,
    phrase: { key: 'store.write.slow' },
  })
  expect(givenUp.aborted).toBe(true)
})
