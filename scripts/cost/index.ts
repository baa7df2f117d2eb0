import { writeFileSync } from 'node:fs'
import { parseArgs } from 'node:util'
import { format } from 'prettier'
import { loadWorkedTurns } from '../work/turns.ts'
import { filesQuoting } from './publish.ts'
import { reportOn } from './report.ts'
import { readWorkload, workloadOf, writeWorkload } from './workload.ts'

try {
  const { positionals, values } = parseArgs({ allowPositionals: true, options: { write: { type: 'boolean' } } })
  const [file, ...others] = positionals
  if (others.length > 0) throw new Error('name at most one file of worked turns')
  const conversations = file ? workloadOf(loadWorkedTurns(file)) : readWorkload()
  const report = reportOn(conversations)
  console.log(await format(report.tables, { parser: 'markdown' }))
  if (values.write) {
    for (const [path, text] of await filesQuoting(report)) writeFileSync(path, text)
    if (file) writeWorkload(conversations)
  }
} catch (error) {
  console.error(`bench:cost: ${(error as Error).message}`)
  process.exitCode = 1
}
