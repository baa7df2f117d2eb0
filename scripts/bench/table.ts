import type { Pair } from './hosts.ts'

export type Line = string[]

export const quantile = (values: number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1]!
export const median = (values: number[]) => quantile(values, 0.5)

export const amount = (value: number, unit = 'ms') =>
  `${Math.abs(value) < 10 ? value.toPrecision(2) : Math.round(value).toLocaleString('en')} ${unit}`
const signed = (value: number, unit = 'ms') => (value < 0 ? '' : '+') + amount(value, unit)

export function line(name: string, { plain, ours }: Pair<number>, unit = 'ms'): Line {
  return [name, plain ? amount(plain, unit) : '0', amount(ours, unit), signed(ours - plain, unit)]
}

/** For times that vary by more than the plugin adds: the median difference within a round, with its 95% interval. */
export function pairedLine(name: string, { plain, ours }: Pair<number[]>): Line {
  const differences = ours.map((time, round) => time - plain[round]!).toSorted((a, b) => a - b)
  // The sign test's ranks.
  const rank = Math.round(differences.length / 2 - 0.98 * Math.sqrt(differences.length))
  const interval = [differences[rank - 1]!, differences.at(-rank)!].map(Math.round).join(' to ')
  return [name, amount(median(plain)), amount(median(ours)), `${signed(median(differences))} (${interval})`]
}

/** Markdown, laid out as Prettier would. */
export function table(heading: Line, lines: Line[]) {
  const rows = [heading, ...lines]
  const widths = heading.map((_, column) => Math.max(...rows.map((row) => row[column]!.length)))
  const rule = widths.map((width) => '-'.repeat(width))
  return rows
    .toSpliced(1, 0, rule)
    .map((row) => `| ${row.map((cell, column) => cell.padEnd(widths[column]!)).join(' | ')} |`)
    .join('\n')
}
