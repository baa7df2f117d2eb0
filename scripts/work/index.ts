import { parseArgs } from 'node:util'
import { measure, type Share } from './measures.ts'
import { loadWorkedTurns } from './turns.ts'

const describe = ([part, whole]: Share) =>
  whole ? `${((100 * part) / whole).toFixed(1)}% (${part} of ${whole})` : 'none'

try {
  const options = { 'cross-validate': { type: 'boolean' } } as const
  const { positionals: files, values } = parseArgs({ allowPositionals: true, options })
  if (files.length === 0) throw new Error('name a file of worked turns; docs/cost.md gives its format')
  const turns = loadWorkedTurns(files, values['cross-validate']).flat()
  const [before, after] = [measure(turns, false), measure(turns, true)]
  for (const [name, share] of Object.entries(after))
    console.log(`${name}: ${describe(share)}; without rises ${describe(before[name]!)}`)
} catch (error) {
  console.error(`eval:work: ${(error as Error).message}`)
  process.exitCode = 1
}
