import { describe, expect, it } from 'vitest'
import {
  countTurn,
  currentEffort,
  emptyLedger,
  enter,
  missTokens,
  rereadTokens,
} from '../../../server/policy/ledger.ts'

const DAY = 24 * 3_600_000

const reading = (effort, prompt, cacheRead, at = 0) => ({ effort, prompt, cacheRead, at })
const ledgerOf = (...readings) => readings.reduce((ledger, one) => enter(ledger, reading(...one)), emptyLedger)
const misses = (ledger, now = 0) => ['low', 'high', 'max'].map((effort) => missTokens(ledger, effort, now))

describe('what a switch would miss', () => {
  it('is nothing before the first reply', () => {
    expect(currentEffort(emptyLedger, 0)).toBeNull()
    expect(misses(emptyLedger)).toEqual([0, 0, 0])
  })

  it('is all of the conversation at a new level, and the newer part at one used before', () => {
    const ledger = ledgerOf(['high', 150_000, 0], ['max', 200_000, 0])
    expect(currentEffort(ledger, 0)).toBe('max')
    expect(misses(ledger)).toEqual([200_000, 50_000, 0])
  })

  it('follows a return to an earlier level', () => {
    const ledger = ledgerOf(['high', 100_000, 0], ['max', 150_000, 0], ['high', 160_000, 100_000])
    expect(currentEffort(ledger, 0)).toBe('high')
    expect(misses(ledger)).toEqual([160_000, 0, 10_000])
  })

  it('forgets each level 24 hours after its last use', () => {
    const ledger = ledgerOf(['high', 190_000, 0, 0], ['max', 200_000, 0, 1000])
    expect(misses(ledger, DAY - 1)).toEqual([200_000, 10_000, 0])
    expect(misses(ledger, DAY)).toEqual([200_000, 200_000, 0])
    expect(misses(ledger, DAY + 1000)).toEqual([0, 0, 0])
    expect(currentEffort(ledger, DAY + 1000)).toBeNull()
  })

  it('is never negative when the conversation has shrunk', () => {
    expect(misses(ledgerOf(['high', 200_000, 0], ['max', 90_000, 0]))).toEqual([90_000, 0, 0])
  })

  it('grows when a short hit shows that the prompt was rewritten', () => {
    const ledger = ledgerOf(['low', 100_000, 0], ['high', 300_000, 0], ['high', 90_000, 12_000])
    expect(missTokens(ledger, 'low', 0)).toBe(78_000)
  })
})

describe('a route with no cache hits', () => {
  it.each([0, null])('has nothing to miss once a repeated level reports %s', (cacheRead) => {
    const first = ['high', 200_000, cacheRead]
    expect(misses(ledgerOf(first))).toEqual([200_000, 0, 200_000])
    expect(misses(ledgerOf(first, first))).toEqual([0, 0, 0])
    expect(misses(ledgerOf(first, first, ['max', 210_000, cacheRead]))).toEqual([0, 0, 0])
  })

  it('counts as cached again at its next hit', () => {
    const ledger = ledgerOf(['high', 200_000, 0], ['high', 201_000, 0], ['high', 202_000, 201_000])
    expect(missTokens(ledger, 'low', 0)).toBe(202_000)
  })
})

describe('what a switch made the model re-read', () => {
  const warm = ledgerOf(['low', 50_000, 0], ['high', 200_000, 0])

  it.each([
    ['the whole old prompt at a cold level, but not the new message', reading('max', 205_000, 0), 200_000],
    ['the unseen part at a level used before', reading('low', 205_000, 50_000), 150_000],
    ['nothing where the cache outlasted the switch', reading('max', 205_000, 203_000), 0],
    ['no more than the prompt', reading('max', 30_000, 10_000), 20_000],
    ['nothing without a switch, even on a miss', reading('high', 205_000, 0), 0],
    ['nothing when the old cache had expired', reading('max', 205_000, 0, DAY), 0],
    ['unknown when the hits were not reported', reading('max', 205_000, null), null],
  ])('is %s', (_, next, expected) => {
    expect(rereadTokens(warm, next)).toBe(expected)
  })

  it('is nothing on a route that does not cache, unless this very request shows that it does', () => {
    const cacheless = enter(warm, reading('high', 200_000, 0))
    expect(rereadTokens(cacheless, reading('low', 205_000, 0))).toBe(0)
    expect(rereadTokens(cacheless, reading('low', 205_000, 50_000))).toBe(150_000)
  })
})

it('counts a held turn once, and only while the holds follow one another', () => {
  const [first, later] = [{ from: 'low' }, { from: 'high' }]
  const held = [4, 4, 5].reduce((ledger, turn) => countTurn(ledger, turn, first), emptyLedger)
  expect(countTurn(held, 5, later).held).toEqual({ 4: first, 5: later })
  expect(countTurn(held, 6, undefined).held).toEqual({})
})
