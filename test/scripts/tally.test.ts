import { join } from 'node:path'
import { expect, it } from 'vitest'
import { root } from '../../scripts/setup/system.js'
import { summarize, testOutcomes } from '../../scripts/tally.ts'

const file = (status, ...tests) => ({
  name: join(root, 'a.test.ts'),
  status,
  assertionResults: tests.map((result, index) => ({ fullName: `test ${index}`, status: result })),
})

it.each([
  ['a clean run', [file('passed', 'passed', 'skipped')], 0, '1 passed, 0 failed, 1 skipped'],
  ['a failed test once', [file('failed', 'passed', 'failed')], 1, 'FAILED a.test.ts: test 1\n1 passed, 1 failed'],
  ['a file that did not load', [file('failed')], 1, 'FAILED a.test.ts\n0 passed, 1 failed'],
  ['an error outside any test', [file('passed', 'passed')], 1, 'FAILED vitest\n1 passed, 1 failed'],
  ['a run that never began', [], 1, 'FAILED vitest\n0 passed, 1 failed'],
])('counts %s', (_, files, exitCode, text) => {
  expect(summarize(testOutcomes(files, exitCode))).toEqual({ text, failed: exitCode !== 0 })
})
