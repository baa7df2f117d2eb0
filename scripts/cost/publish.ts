import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { format, resolveConfig } from 'prettier'
import type { Report } from './report.ts'

const DOC = join(import.meta.dirname, '../../docs/cost.md')
const PRESET_FIGURES = join(import.meta.dirname, '../../server/contract/preset-figures.json')
const TABLES = /(?<=<!-- bench:cost -->)[^]*(?=<!-- \/bench:cost -->)/

const formatted = async (path: string, text: string): Promise<[string, string]> => [
  path,
  await format(text, { ...(await resolveConfig(path)), filepath: path }),
]

/** The path and the whole text of each file that quotes the report. */
export function filesQuoting({ figures, tables }: Report): Promise<[string, string][]> {
  const doc = readFileSync(DOC, 'utf8')
  if (!TABLES.test(doc)) throw new Error('docs/cost.md has lost its <!-- bench:cost --> markers')
  const updated = doc.replace(TABLES, () => `\n\n${tables}\n\n`)
  return Promise.all([formatted(DOC, updated), formatted(PRESET_FIGURES, JSON.stringify(figures))])
}
