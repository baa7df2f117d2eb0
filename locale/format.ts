import type { Currency } from '../server/contract/prices.ts'
import type { Translate } from './index.ts'

const compact = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 })

/** 950, 12.3k, 1.2M: the form that both languages use for tokens. */
export const formatTokens = (count: number): string => compact.format(count).replace('K', 'k').replace('-', '−')

export const formatPoints = (points: number): string => String(Math.round(points * 10) / 10).replace('-', '−')

/** Rounded like the host's own figure, except that 100% means all. */
export const formatPercent = (share: number): string => `${Math.min(Math.round(share * 100), share < 1 ? 99 : 100)}%`

export const currencyOf = ({ language }: Translate): Currency => (language === 'zh' ? 'CNY' : 'USD')

/** An amount in `currencyOf(t)`. Under a cent it keeps two digits, so that a small amount does not read as none. */
export function formatMoney(t: Translate, amount: number): string {
  const digits = amount !== 0 && Math.abs(amount) < 0.01 ? { maximumSignificantDigits: 2 } : {}
  return amount.toLocaleString(t.language, { style: 'currency', currency: currencyOf(t), ...digits }).replace('-', '−')
}

/** Chinese puts no space between sentences. */
export const sentences = (...parts: string[]): string => parts.join(' ').replaceAll('。 ', '。')

export function formatDuration(t: Translate, ms: number): string {
  if (ms < 59_950) return t('duration.seconds', { seconds: (ms / 1000).toFixed(1) })
  const minutes = Math.round(ms / 60_000)
  if (minutes < 60) return t('duration.minutes', { minutes })
  const hours = Math.floor(minutes / 60)
  if (hours < 24) return t('duration.hours', { hours, minutes: minutes % 60 })
  return t('duration.days', { days: Math.floor(hours / 24), hours: hours % 24 })
}

/** The time of day, with the date unless it is today. */
export function formatTime({ language }: Translate, seconds: number): string {
  const date = new Date(seconds * 1000)
  const day = date.toDateString() !== new Date().toDateString() && ({ month: 'short', day: 'numeric' } as const)
  return date.toLocaleString(language, { ...day, hour: '2-digit', minute: '2-digit', hourCycle: 'h23' })
}
