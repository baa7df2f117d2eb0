import type { Period } from '../contract/row.ts'

const HOUR = 3_600_000
/** China keeps no summer time. */
const BEIJING_OFFSET = 8 * HOUR
const PEAK_HOURS = [9, 10, 11, 14, 15, 16, 17]

/** First and last day, from the State Council's notices. In a later year every weekday counts as a working day. */
const HOLIDAYS = [
  ['2026-01-01', '2026-01-03'],
  ['2026-02-15', '2026-02-23'],
  ['2026-04-04', '2026-04-06'],
  ['2026-05-01', '2026-05-05'],
  ['2026-06-19', '2026-06-21'],
  ['2026-09-25', '2026-09-27'],
  ['2026-10-01', '2026-10-07'],
  ['2027-01-01', '2027-01-03'],
  ['2027-02-05', '2027-02-13'],
  ['2027-04-03', '2027-04-05'],
  ['2027-05-01', '2027-05-05'],
  ['2027-06-09', '2027-06-09'],
  ['2027-09-15', '2027-09-15'],
  ['2027-10-01', '2027-10-07'],
] as const

/** Resellers set their own prices, so DeepSeek's periods hold on its own routes only. */
export const isDeepSeek = (provider: string): boolean => /^deepseek(-official|-account)?$/.test(provider)

/** Only DeepSeek's own routes have price periods. */
export const periodOn = (provider: string, period: Period): Period | null => (isDeepSeek(provider) ? period : null)

export function periodAt(now: number): Period {
  const beijing = new Date(now + BEIJING_OFFSET)
  const isWeekday = beijing.getUTCDay() % 6 !== 0
  if (!isWeekday || !PEAK_HOURS.includes(beijing.getUTCHours())) return 'offpeak'
  const day = beijing.toISOString().slice(0, 10)
  return HOLIDAYS.some(([first, last]) => first <= day && day <= last) ? 'offpeak' : 'peak'
}

export function periodEnd(now: number): number {
  const period = periodAt(now)
  let hour = Math.floor(now / HOUR) * HOUR
  while (periodAt(hour) === period) hour += HOUR
  return hour
}
