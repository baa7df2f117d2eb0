import { relative } from 'node:path'
import { root } from './setup/system.js'

interface Outcome {
  name: string
  status: string
}

interface FileResult extends Outcome {
  assertionResults: { fullName: string; status: string }[]
}

const hasFailed = ({ status }: Outcome) => status === 'failed'

/** Adds a failure of the whole when none of its parts accounts for it: a bad import, a hook, an unhandled error. */
function withFailure(parts: Outcome[], whole: Outcome) {
  return hasFailed(whole) && !parts.some(hasFailed) ? [...parts, whole] : parts
}

/** One outcome per test in Vitest's JSON report. */
export function testOutcomes(files: FileResult[], exitCode: number) {
  const outcomes = files.flatMap(({ name: path, status, assertionResults }) => {
    const name = relative(root, path)
    const tests = assertionResults.map((test) => ({ name: `${name}: ${test.fullName}`, status: test.status }))
    return withFailure(tests, { name, status })
  })
  return withFailure(outcomes, { name: 'vitest', status: exitCode === 0 ? 'passed' : 'failed' })
}

export function summarize(outcomes: Outcome[]) {
  const failures = outcomes.filter(hasFailed).map(({ name }) => `FAILED ${name}`)
  const passed = outcomes.filter(({ status }) => status === 'passed').length
  const skipped = outcomes.length - passed - failures.length
  const counts = `${passed} passed, ${failures.length} failed${skipped > 0 ? `, ${skipped} skipped` : ''}`
  return { text: [...failures, counts].join('\n'), failed: failures.length > 0 }
}
