import { expect, it } from 'vitest'
import { readOutput } from '../../../../server/judge/work/output.ts'

const showsFailure = (tail) => ['failed', 'suspect'].includes(readOutput(tail))

it.each([
  ['vitest', ' Test Files  1 failed | 2 passed (3)\n      Tests  8 passed (8)'],
  ['jest', 'Tests:       2 failed, 9 passed, 11 total\nTime: 1.2 s'],
  ['mocha', '  5 passing (20ms)\n  1 failing\n\n  1) adds:\n      at Context.<anonymous>'],
  ['node --test', 'ℹ pass 3\nℹ fail 1\nℹ cancelled 0'],
  ['TAP', 'ok 1 opens\nnot ok 2 closes'],
  ['bun', ' 7 pass\n 2 fail\nRan 9 tests across 2 files.'],
  ['pytest', '======= 10 failed, 20 passed in 0.31s ======='],
  ['pytest, at set-up', '======= 4 passed, 1 error in 0.31s ======='],
  ['unittest', 'Ran 4 tests in 0.001s\n\nFAILED (failures=1)'],
  ['go test', 'FAIL\texample.com/a\t0.01s\nok  \texample.com/b\t0.02s'],
  ['cargo test', 'test result: FAILED. 3 passed; 1 failed; 0 ignored'],
  ['rspec', '12 examples, 1 failure'],
  ['phpunit', 'Tests: 5, Assertions: 9, Failures: 1.'],
  ['maven', '[ERROR] Tests run: 5, Failures: 0, Errors: 2, Skipped: 0'],
  ['gradle', 'BUILD FAILED in 3s'],
  ['ctest', '67% tests passed, 1 tests failed out of 3'],
  ['Pester', 'Tests Passed: 3, Failed: 1, Skipped: 0'],
  ['dotnet in Chinese', '失败!  - 失败:     1，通过:     3'],
  ['tsc', "src/a.ts(3,1): error TS2304: Cannot find name 'b'."],
  ['rustc', 'error[E0308]: mismatched types'],
  ['gcc', "a.c:3:5: error: expected ';' before '}' token"],
  ['go build', './main.go:8:2: undefined: run'],
  ['javac', 'A.java:3: error: cannot find symbol\n1 error'],
  ['msbuild', '    0 Warning(s)\n    2 Error(s)'],
  ['eslint', '✖ 3 problems (2 errors, 1 warning)'],
  ['oxlint', 'Found 0 warnings and 2 errors.'],
  ['mypy', 'Found 1 error in 1 file (checked 9 source files)'],
  ['pyright', '2 errors, 0 warnings, 0 informations'],
  ['flake8', "a.py:1:1: F401 'os' imported but unused"],
  ['prettier', '[warn] Code style issues found in 2 files.'],
  ['npm', 'npm error code 1'],
  ['a crash', 'Traceback (most recent call last):\n  File "a.py", line 1\nValueError: no'],
  ['a failure after a pass', '9 passed\nerror: script "lint" exited with code 1'],
  ['colours and CRLF', '\u001b[31m2 failed\u001b[39m\r\n'],
])('reads a failure of %s', (_, tail) => {
  expect(showsFailure(tail)).toBe(true)
})

it.each([
  '',
  'Tests: 0 failed, 10 passed, 10 total',
  ' 12 pass\n 0 fail',
  '# pass 3\n# fail 0',
  'test result: ok. 20 passed; 0 failed; 0 ignored',
  '[INFO] Tests run: 5, Failures: 0, Errors: 0\n[INFO] BUILD SUCCESS',
  'Passed!  - Failed:     0, Passed:     3',
  '100% tests passed, 0 tests failed out of 3',
  '12 examples, 0 failures',
  '=== 3 passed, 2 xfailed, 1 warning in 0.1s ===',
  '✖ 2 problems (0 errors, 2 warnings)',
  'Found 0 errors. Watching for file changes.',
  'Found 3 errors (3 fixed, 0 remaining).',
  'Build succeeded.\n    0 Error(s)',
  'a.c:3:5: warning: unused variable',
  '  ✓ reports 2 failed\n  ✓ throws Error: no',
  'tests/test_error.py::test_3_failed PASSED [100%]',
  'Error: connection refused (expected)\n\n  4 passing',
  'ERROR: retrying after 3 failed attempts\nRan 4 tests in 0.1s\n\nOK',
  'panic: recovered\nok  \texample.com/a\t0.01s',
  'dist/error-page.js  2 kB\n✓ built in 1.2s',
  '通过: 3，失败: 0',
])('reads no failure in %j', (tail) => {
  expect(showsFailure(tail)).toBe(false)
})
