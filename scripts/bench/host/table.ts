/** What is measured; without the plugin; with it; the difference; the target and whether it was met. */
export type Line = [string, string, string, string, string]

export const quantile = (values: number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1]
export const median = (values: number[]) => quantile(values, 0.5)

const amount = (value: number, unit: string) =>
  `${Math.abs(value) < 100 ? value.toPrecision(2) : Math.round(value)} ${unit}`
const signed = (value: number, unit: string) => (value < 0 ? '' : '+') + amount(value, unit)

export const verdict = (target: string, isMet: boolean) => `${target}: ${isMet ? 'met' : '**missed**'}`

interface Target {
  unit?: string
  /** The plugin must add less than this. */
  added?: number
  /** The host with the plugin must take less than this. */
  total?: number
}

export function line(name: string, plain: number, ours: number, { unit = 'ms', added, total }: Target = {}): Line {
  const targets = [
    added && verdict(`adds under ${added} ${unit}`, ours - plain < added),
    total && verdict(`under ${total} ${unit}`, ours < total),
  ]
  return [
    name,
    plain ? amount(plain, unit) : '0',
    amount(ours, unit),
    signed(ours - plain, unit),
    targets.filter(Boolean).join(),
  ]
}

/** For times that vary by more than the plugin adds: the median difference within a round, with its 95% interval. */
export function pairedLine(name: string, plain: number[], ours: number[], limit: number): Line {
  const differences = ours.map((time, round) => time - plain[round]).toSorted((a, b) => a - b)
  // The sign test's ranks.
  const rank = Math.round(differences.length / 2 - 0.98 * Math.sqrt(differences.length))
  const [low, high] = [differences[rank - 1], differences.at(-rank)]
  const target = `adds under ${limit} ms`
  return [
    name,
    amount(median(plain), 'ms'),
    amount(median(ours), 'ms'),
    `${signed(median(differences), 'ms')} (${Math.round(low)} to ${Math.round(high)})`,
    low < limit && limit <= high ? `${target}: too noisy to tell` : verdict(target, high < limit),
  ]
}

/** Markdown, laid out as Prettier would. */
export function table(lines: Line[]) {
  const rows = [['Measure', 'Without', 'With', 'Added', 'Target'], ...lines]
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)))
  const rule = widths.map((width) => '-'.repeat(width))
  return rows
    .toSpliced(1, 0, rule)
    .map((row) => `| ${row.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`)
    .join('\n')
}
