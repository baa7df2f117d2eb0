import { writeFileSync } from 'node:fs'
import { parseArgs } from 'node:util'
import { format } from 'prettier'
import { loadWorkedTurns } from '../work/turns.ts'
import { filesQuoting } from './publish.ts'
import { reportOn } from './report.ts'
import { readWorkload, workloadOf, writeWorkload } from './workload.ts'

try {
  const options = { write: { type: 'boolean' }, 'cross-validate': { type: 'boolean' } } as const
  const { positionals: files, values } = parseArgs({ allowPositionals: true, options })
  const isOwnData = files.length > 0
  if (values['cross-validate'] && !isOwnData) throw new Error('--cross-validate needs files of worked turns')
  const conversations = isOwnData ? workloadOf(loadWorkedTurns(files, values['cross-validate'])) : readWorkload()
  const report = reportOn(conversations)
  console.log(await format(report.tables, { parser: 'markdown' }))
  if (values.write) {
    for (const [path, text] of await filesQuoting(report)) writeFileSync(path, text)
    if (isOwnData) writeWorkload(conversations)
  }
} catch (error) {
  console.error(`bench:cost: ${(error as Error).message}`)
  process.exitCode = 1
}
