// `npm test`: every static check, then every test. With arguments it runs only Vitest, and passes them on.
import { existsSync, readFileSync } from 'node:fs'
import { join, relative, resolve } from 'node:path'
import { temporaryDirectory } from './host/cleanup.ts'
import { root, runInTerminal } from './setup/system.js'
import { summarize, testOutcomes } from './tally.ts'

const CHECKS = {
  lint: ['oxlint', '--deny-warnings'],
  format: ['prettier', '--check', '.'],
  types: ['tsc'],
  'unused code': ['knip'],
}

async function runCheck(name: string, [program = '', ...args]: string[]) {
  console.log(`\n> ${name}: ${program} ${args.join(' ')}`)
  return { name, status: (await runInTerminal(program, args)) === 0 ? 'passed' : 'failed' }
}

async function runTests(args: string[]) {
  // Holds every temporary file of the run, so that an interrupted one leaves none either.
  const scratch = temporaryDirectory()
  process.once('exit', scratch.remove)
  const report = join(scratch.path, 'report.json')
  const reporters = ['--reporter=default', '--reporter=json', `--outputFile.json=${report}`]
  const code = await runInTerminal('vitest', ['run', ...reporters, ...args], {
    env: { ...process.env, TMPDIR: scratch.path },
  })
  return testOutcomes(existsSync(report) ? JSON.parse(readFileSync(report, 'utf8')).testResults : [], code)
}

// Vitest runs in the package's root, which need not be where the path was typed.
const fromRoot = (argument: string) => (existsSync(argument) ? relative(root, resolve(argument)) || '.' : argument)

const args = process.argv.slice(2).map(fromRoot)
const outcomes = []
if (args.length === 0)
  for (const [name, command] of Object.entries(CHECKS)) outcomes.push(await runCheck(name, command))
outcomes.push(...(await runTests(args)))

const { text, failed } = summarize(outcomes)
console.log(`\n${text}`)
process.exitCode = failed ? 1 : 0
