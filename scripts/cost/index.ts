import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { format } from 'prettier'
import { isHeldOut, loadCorpus, loadFile } from '../judge/corpus.ts'
import { report } from './report.ts'

const DOC = join(import.meta.dirname, '../../docs/cost.md')
const FIGURES = /(?<=<!-- bench:cost -->\n\n)[^]*(?=\n<!-- \/bench:cost -->)/

try {
  const { positionals: files, values } = parseArgs({
    allowPositionals: true,
    options: { tuning: { type: 'boolean', default: false }, write: { type: 'boolean', default: false } },
  })
  if (values.write && (values.tuning || files.length > 0))
    throw new Error('--write takes no other argument: the docs report the held-out conversations')
  const conversations =
    files.length > 0 ? files.flatMap(loadFile) : loadCorpus().filter((one) => isHeldOut(one) !== values.tuning)
  const figures = await format(report(conversations), { parser: 'markdown' })
  console.log(figures)
  if (values.write) {
    const doc = readFileSync(DOC, 'utf8')
    if (!FIGURES.test(doc)) throw new Error('docs/cost.md has lost its <!-- bench:cost --> markers')
    writeFileSync(
      DOC,
      doc.replace(FIGURES, () => figures),
    )
  }
} catch (error) {
  console.error(`bench:cost: ${(error as Error).message}`)
  process.exitCode = 1
}
