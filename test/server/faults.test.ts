import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest'
import { createFaults, describe as describeError } from '../../server/faults.ts'

beforeEach(() => {
  vi.useFakeTimers()
  vi.spyOn(console, 'error').mockImplementation(() => {})
})
afterEach(() => {
  vi.useRealTimers()
  vi.restoreAllMocks()
})

const details = (faults: ReturnType<typeof createFaults>, session?: string) =>
  faults.list(session).map(({ detail }) => detail)

it.each([
  [new Error('two\r\n  lines'), 'two lines'],
  ['\u001B[2Jwiped', ' [2Jwiped'],
  [undefined, 'undefined'],
  [Object.create(null), '[Object: null prototype] {}'],
  [Symbol('odd'), 'Symbol(odd)'],
  ['x'.repeat(1000), 'x'.repeat(300)],
])('describes whatever was thrown in one short line (%#)', (thrown, line) => {
  expect(describeError(thrown)).toBe(line)
})

describe('a fault', () => {
  it('is printed once while it repeats, and listed until 15 minutes after its last time', () => {
    const faults = createFaults()
    for (const _ of [1, 2]) {
      faults.report('store', new Error('full'))
      vi.advanceTimersByTime(14 * 60_000)
    }
    expect(details(faults)).toEqual(['full'])
    expect(vi.mocked(console.error).mock.calls).toEqual([['[auto-effort] store: full']])
    vi.advanceTimersByTime(61_000)
    expect(details(faults)).toEqual([])
  })

  it('of one session is not shown to another', () => {
    const faults = createFaults()
    faults.report('store', 'of all')
    faults.report('judge', 'of a', 'a')
    expect([details(faults, 'a'), details(faults, 'b')]).toEqual([['of all', 'of a'], ['of all']])
  })

  it('gives way to 20 newer ones, unless it lies in a file that is still not mended', () => {
    const faults = createFaults()
    faults.setLasting('settings.json', 'unreadable')
    vi.advanceTimersByTime(24 * 3_600_000)
    const many = Array.from({ length: 25 }, (_, index) => `fault ${index}`)
    for (const detail of many) faults.report('host', detail)
    expect(details(faults)).toEqual(['unreadable', ...many.slice(5)])
    faults.setLasting('settings.json', undefined)
    expect(details(faults)).toEqual(many.slice(5))
  })

  it('is contained', () => {
    const faults = createFaults()
    expect([faults.contain('host', () => 1), faults.contain('host', () => JSON.parse('{'))]).toEqual([1, undefined])
    expect(faults.list()).toMatchObject([{ part: 'host', detail: expect.stringContaining('JSON') }])
  })
})
