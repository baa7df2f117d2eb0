import { describe, expect, it } from 'vitest'
import { followWork } from '../../../../server/judge/work/index.ts'
import { broke, edit, ran, read, steps, times, withEdits } from './calls.ts'

const rise = (step, reason, tier = 'max') => [{ step, tier, reason }]
const thrice = (call) => withEdits(call, call, call)

describe('a check that keeps failing', () => {
  it.each([
    'npm test',
    'cd web && CI=1 timeout 60 pnpm --filter app run test:unit',
    'uv run python -m pytest -x tests/test_a.py',
    'cargo +nightly clippy',
    'go vet ./...',
    './gradlew :app:assemble',
    'npx tsc --noEmit',
    'make -j8',
    'dotnet build',
    'bash -lc "ruff check ."',
    'sh ./run_tests.sh',
    'grep -l x a.ts && npm test',
  ])('raises the turn a tier, with edits between: %s', (command) => {
    expect(followWork('high', thrice(broke(command)))).toEqual(rise(5, 'failing-check'))
  })

  it.each(['Invoke-Pester -Path .\\tests', '& .\\node_modules\\.bin\\tsc.cmd', '$env:CI = 1; npm.cmd test'])(
    'counts in PowerShell: %s',
    (command) => {
      expect(followWork('high', thrice(broke(command, '', 'pwsh')))).toEqual(rise(5, 'failing-check'))
    },
  )

  it.each([
    ['npm test', 'npm test 2>&1 | tail -20', 'npx vitest run src/a.test.ts'],
    ['pytest tests/', 'pytest -x tests/test_a.py', 'python -m pytest tests/test_a.py::test_b -vv'],
    ['npm run lint && npm test', 'npm test', 'npm run test -- --bail'],
  ])('is the same check however it is narrowed: %s, %s, %s', (...commands) => {
    expect(followWork('high', withEdits(...commands.map((each) => broke(each))))).toEqual(rise(5, 'failing-check'))
  })

  it.each([
    ['npm test', 'npm run lint', 'npx tsc'],
    ['pytest a.py', 'pytest b.py', 'pytest c.py'],
  ])('is not three checks that fail once each: %s, %s, %s', (...commands) => {
    expect(followWork('high', withEdits(...commands.map((each) => broke(each))))).toEqual([])
  })

  it('starts counting again when it passes, alone or in a wider run', () => {
    const one = broke('pytest tests/a.py::test_b')
    expect(followWork('high', withEdits(one, one, ran(one.target), one, one))).toEqual([])
    expect(followWork('high', withEdits(one, one, ran('pytest -q'), one, one))).toEqual([])
  })

  it.each(['npm run lint', 'npm test -- other.test.ts', 'git stash'])('is not cleared by a pass of %s', (other) => {
    const failure = broke('npm test')
    expect(followWork('high', withEdits(failure, failure, ran(other), failure))).toEqual(rise(7, 'failing-check'))
  })

  it('takes a low turn up twice if it fails as often again', () => {
    const calls = withEdits(...times(6, () => broke('npm test')))
    expect(followWork('low', calls)).toEqual([...rise(5, 'failing-check', 'high'), ...rise(11, 'failing-check')])
    expect(followWork('max', calls)).toEqual([])
  })

  it.each([
    ran('npm test 2>&1 | tail -5', 'Tests  2 failed | 10 passed (12)'),
    ran('cargo build 2>&1 | tail', 'error: could not compile `app`'),
    ran('make || true', 'make: *** [all] Error 2'),
    ran('pytest > log; tail log', '1 failed in 0.2s'),
    ran('dotnet test | Select-Object -Last 5', 'Failed!  - Failed: 1, Passed: 3', 'pwsh'),
  ])('is read from the output where the exit code is hidden: $target', (call) => {
    expect(followWork('high', thrice(call))).toEqual(rise(5, 'failing-check'))
  })

  it.each([
    ran('npm test | tail', 'Tests: 0 failed, 12 passed'),
    ran('npm test', 'Error: an expected warning from a passing test'),
    ran('tail -5 test.log', '2 failed, 1 passed'),
    ran('git log --grep test | head', 'FAIL is no longer printed'),
    ran('git commit -m "npm test; 3 failed"', '[main 1a2b3c] npm test; 3 failed'),
    broke('npm test 2>&1 | grep FAIL'),
  ])('is not seen in $target printing $tail', (call) => {
    expect(followWork('high', thrice(call))).toEqual([])
  })
})

describe('a background job', () => {
  const start = ran('npm test', 'started background job bash-1')
  const poll = ran('npm test', '1 failed\n[status: running]', 'job_output')
  const failure = broke('npm test', '[status: completed, exit code: 1]', 'job_output')

  it('counts as its command when it fails, and neither its start nor a poll is a pass', () => {
    const calls = steps(...times(3, () => [edit(), start, poll, failure]))
    expect(followWork('high', calls)).toEqual(rise(12, 'failing-check'))
  })

  it('counts together with the same check in the foreground', () => {
    expect(followWork('high', withEdits(broke('npm test'), failure, failure))).toEqual(rise(5, 'failing-check'))
  })

  it('counts when its command is not known', () => {
    expect(followWork('high', thrice({ tool: 'job_output', failed: true }))).toEqual(rise(5, 'repeating'))
  })

  it('clears the count when it passes', () => {
    const pass = ran('npm test', '[status: completed, exit code: 0]', 'job_output')
    expect(followWork('high', withEdits(failure, failure, pass, failure))).toEqual([])
  })
})

describe('repeating a call', () => {
  it.each([
    ['a command', () => ran('cat config.yml', 'port: 80'), 4],
    ['a read', () => read('a.ts'), 4],
    ['a search that finds nothing', () => broke('grep -r needle src'), 4],
    ['a passing check', (n) => ran('npm test', `3 passed in 1.${n}s`), 4],
    ['two calls in turn', () => [read('a.ts'), ran('git status', 'clean')], 7],
    ['a read whose output is not given', () => ({ tool: 'read', target: 'a.ts', failed: false }), 7],
  ])('raises the turn when nothing changes: %s', (_, make, step) => {
    expect(followWork('high', steps(...times(8, make)))).toEqual(rise(step, 'repeating'))
  })

  it.each([
    ['an edit of one file', { ...edit(), failed: true }],
    ['a script', broke('node repro.js')],
    ['a piped script', ran('python main.py 2>&1 | tail -1', "KeyError: 'id'")],
  ])('raises the turn when %s fails each time', (_, call) => {
    expect(followWork('high', steps(call, read('a'), call, read('b'), call))).toEqual(rise(5, 'repeating'))
  })

  it.each([
    ['polling a job', () => ran('npm run dev', '(no new output)\n[status: running]', 'job_output')],
    ['polling a job without its output', () => ({ tool: 'job_output', target: 'bash-1', failed: false })],
    ['waiting for a server', () => broke('sleep 2 && curl localhost:3000', 'refused')],
    ['waiting in a call of its own', () => [ran('Start-Sleep 5', '', 'pwsh'), ran('tail log', 'building')]],
    ['watching CI', () => broke('gh pr checks 12', 'pending')],
    ['paging through a file', (n) => ({ ...read('a.ts'), tail: `line ${n}00` })],
    ['testing after each edit', () => [edit(), ran('npm test', '3 passed')]],
    ['checking the status between other calls', (n) => [ran('git status', 'clean'), read(`${n}.ts`)]],
  ])('is not %s', (_, make) => {
    expect(followWork('high', steps(...times(10, make)))).toEqual([])
  })
})

describe('looking', () => {
  it.each([
    ['read', 'absent.ts'],
    ['glob', 'absent/**'],
    ['web_fetch', 'https://example.com/absent'],
    ['bash', 'ls absent'],
    ['bash', 'cd src && LC_ALL=C git grep "a|b; c"'],
    ['bash', 'ps aux | grep node'],
    ['bash', 'cat absent | head'],
    ['bash', 'command -v cargo'],
    ['bash', 'test -f absent'],
    ['bash', '[ -d absent ] && echo yes'],
    ['bash', 'git diff --quiet'],
    ['bash', 'cargo --version'],
    ['pwsh', 'Get-ChildItem C:\\absent | Select-Object Name'],
  ])('is no failure: %s %s', (tool, target) => {
    const calls = steps(times(3, (n) => broke(`${target} ${n}`, '', tool)))
    expect(followWork('low', calls, { escalateAfter: 1 })).toEqual([])
  })

  it('in vain does not end a run of failures, and with success it does', () => {
    const [a, b, c] = ['./a', './b', './c'].map((command) => broke(command))
    expect(followWork('high', steps(a, b, broke('ls absent'), c))).toEqual(rise(4, 'failing-calls'))
    expect(followWork('high', steps(a, b, ran('ls'), c))).toEqual([])
  })
})

describe('failures in a row', () => {
  const failures = [{ ...edit(), failed: true }, broke('git push'), { tool: 'mcp__db__query', failed: true }]

  it('count whatever the tool', () => {
    expect(followWork('low', steps(...failures))).toEqual(rise(3, 'failing-calls', 'high'))
  })

  it('raise one tier for one step, and leave nothing over for the next', () => {
    const calls = steps([...failures, ...failures, failures[0]], broke('exit 1'), broke('false'))
    expect(followWork('low', calls)).toEqual(rise(1, 'failing-calls', 'high'))
  })

  it('follow escalateOnError, escalateAfter and escalateTo', () => {
    const calls = steps(...failures)
    expect(followWork('low', calls, { escalateOnError: false })).toEqual([])
    expect(followWork('low', calls, { escalateAfter: 4 })).toEqual([])
    expect(followWork('low', calls, { escalateOnGrowth: false, escalateTo: 'max' })).toEqual(rise(3, 'failing-calls'))
    expect(followWork('low', calls, { escalateAfter: 1, escalateTo: 'max' })).toEqual(rise(1, 'failing-calls'))
  })
})
