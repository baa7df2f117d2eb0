import { afterEach, describe, expect, it, vi } from 'vitest'
import { isDeepSeek, periodAt, periodEnd } from '../../../server/policy/period.ts'

const beijing = (time) => Date.parse(`${time}+08:00`)

afterEach(() => vi.unstubAllEnvs())

describe.each(['UTC', 'Asia/Shanghai', 'America/Los_Angeles', 'Asia/Kathmandu'])('on a machine in %s', (zone) => {
  it.each([
    ['a Monday, just before nine', '2026-12-21T08:59:59', 'offpeak', '2026-12-21T09:00'],
    ['nine', '2026-12-21T09:00', 'peak', '2026-12-21T12:00'],
    ['noon', '2026-12-21T12:00', 'offpeak', '2026-12-21T14:00'],
    ['just before six', '2026-12-21T17:59:59', 'peak', '2026-12-21T18:00'],
    ['Friday at six', '2026-12-25T18:00', 'offpeak', '2026-12-28T09:00'],
    ['a Saturday', '2026-10-10T10:00', 'offpeak', '2026-10-12T09:00'],
    ['the first day of a holiday', '2026-10-01T10:00', 'offpeak', '2026-10-08T09:00'],
    ['the last day of a holiday', '2026-02-23T15:00', 'offpeak', '2026-02-24T09:00'],
    ['the eve of the Spring Festival break', '2027-02-04T18:30', 'offpeak', '2027-02-15T09:00'],
    ['a weekday in a year without a list', '2030-03-06T10:00', 'peak', '2030-03-06T12:00'],
  ])('%s in Beijing (%s) is %s until %s', (_, time, period, end) => {
    vi.stubEnv('TZ', zone)
    expect([periodAt(beijing(time)), periodEnd(beijing(time))]).toEqual([period, beijing(end)])
  })
})

it("holds on DeepSeek's own routes only", () => {
  const providers = ['deepseek-official', 'deepseek-account', 'deepseek', 'deepseek-reseller', 'my-deepseek', 'openai']
  expect(providers.filter(isDeepSeek)).toEqual(providers.slice(0, 3))
})
