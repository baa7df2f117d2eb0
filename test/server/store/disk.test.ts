import { afterEach, expect, it, vi } from 'vitest'
import { writeInTurn } from '../../../server/store/disk.ts'

afterEach(() => vi.useRealTimers())

it("runs a file's writes one by one, goes on after a failure, and lets other files pass", async () => {
  const { promise: slow, reject } = Promise.withResolvers<void>()
  const done: string[] = []
  const first = writeInTurn('/home/a', () => slow)
  const second = writeInTurn('/home/a', async () => void done.push('a'))
  await writeInTurn('/home/b', async () => void done.push('b'))
  reject(Object.assign(new Error('/home/a is full'), { errno: -28 }))
  await expect(first).rejects.toThrow('cannot write in /home (ENOSPC: no space left on device)')
  await second
  expect(done).toEqual(['b', 'a'])
})

it('gives up after 10 s, and tells the write not to finish', async () => {
  vi.useFakeTimers()
  let givenUp: AbortSignal
  const result = writeInTurn('/home/hung', (signal) => new Promise(() => (givenUp = signal))).catch(String)
  await vi.advanceTimersByTimeAsync(9999)
  expect(givenUp.aborted).toBe(false)
  await vi.advanceTimersByTimeAsync(1)
  expect([await result, givenUp.aborted]).toEqual(['Error: cannot write in /home (no answer in 10 s)', true])
})
