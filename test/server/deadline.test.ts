import { getEventListeners } from 'node:events'
import { setImmediate as nextRound } from 'node:timers/promises'
import { afterEach, beforeEach, expect, it, vi } from 'vitest'
import { Overdue, within } from '../../server/deadline.ts'

beforeEach(() => vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }))
afterEach(() => vi.useRealTimers())

const never = new Promise(() => {})

it('gives what the work gives, and leaves no timer or listener behind', async () => {
  const { signal } = new AbortController()
  expect(await within(1000, Promise.resolve('at once'), signal)).toBe('at once')
  expect(await within(1000, nextRound('later'), signal)).toBe('later')
  await expect(within(1000, Promise.reject(new Error('failed')), signal)).rejects.toThrow('failed')
  await nextRound()
  expect([vi.getTimerCount(), getEventListeners(signal, 'abort')]).toEqual([0, []])
})

it('gives up in time, and swallows a failure that comes after that', async () => {
  const work = Promise.withResolvers()
  const result = within(1500, work.promise).catch((error) => error)
  await nextRound()
  vi.advanceTimersByTime(1500)
  expect(await result).toEqual(new Overdue('trouble.overdue', { seconds: 1.5 }))
  work.reject(new Error('late'))
  await nextRound()
})

it('ends at a Stop, before or during the wait', async () => {
  await expect(within(1000, never, AbortSignal.abort('before'))).rejects.toBe('before')
  const stop = new AbortController()
  const result = within(1000, never, stop.signal)
  await nextRound()
  stop.abort('during')
  await expect(result).rejects.toBe('during')
})
