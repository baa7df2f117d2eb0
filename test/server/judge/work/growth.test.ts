import { expect, it } from 'vitest'
import { followWork } from '../../../../server/judge/work/index.ts'
import { broke, edit, ran, read, steps, times } from './calls.ts'

const threeEdits = steps(edit('a.ts'), edit('b.ts'), edit('c.ts'))

it.each([
  ['edits three files', threeEdits, 3, 'edits'],
  ['edits three files in one step', steps([edit('a'), edit('b'), { ...edit('c'), tool: 'write' }]), 1, 'edits'],
  [
    'edits through the shell',
    steps(ran("sed -i 's/a/b/' a.ts"), ran("cat > b.ts <<'EOF'\nnpm test\nEOF"), ran('Set-Content c.ts x', '', 'pwsh')),
    3,
    'edits',
  ],
  ['writes a list of things to do', steps(read('a'), { tool: 'todo_write', failed: false }), 2, 'plan'],
  ['presents a plan', steps({ tool: 'exit_plan_mode', failed: false }), 1, 'plan'],
  ['keeps reading', steps(...times(8, (n) => read(`${n}.ts`))), 6, 'investigation'],
  ['keeps searching through the shell', steps(...times(8, (n) => ran(`rg -n word${n} | head`))), 6, 'investigation'],
  ['keeps reading in PowerShell', steps(...times(8, (n) => ran(`Get-Content ${n}`, '', 'pwsh'))), 6, 'investigation'],
  ['goes on and on', steps(...times(20, (n) => ran(`./deploy ${n}`))), 12, 'long'],
])('a low turn that %s goes to high, once', (_, calls, step, reason) => {
  expect(followWork('low', calls)).toEqual([{ step, tier: 'high', reason }])
})

const commit = [
  'status',
  'diff',
  'diff --cached | head',
  'log -3',
  'add -A',
  'commit -m "fix the test"',
  'push',
  'status -s',
  'log -1',
]

it.each([
  ['commits and pushes', steps(...commit.map((words) => ran(`git ${words}`)))],
  ['edits one file four times', steps(...times(4, () => edit()))],
  ['edits two files and tests them', steps(read('a'), edit('a'), edit('b'), ran('npm test', '4 passed'))],
  ['fails to edit a third file', steps(edit('a'), edit('b'), { ...edit('c'), failed: true })],
  ['reads a few files', steps(times(5, (n) => read(`${n}.ts`)))],
  ['looks for files that are not there', steps(...times(6, (n) => broke(`${n}.ts`, 'no such file', 'read')))],
  [
    'waits for a job',
    steps(...times(20, () => ran('npm run build', '(no new output)\n[status: running]', 'job_output'))),
  ],
])('a low turn that %s stays low', (_, calls) => {
  expect(followWork('low', calls)).toEqual([])
})

it('takes no turn to max for its size', () => {
  expect(followWork('high', steps(...times(60, (n) => edit(`${n}.ts`))))).toEqual([])
})

it('has a switch of its own', () => {
  expect(followWork('low', threeEdits, { escalateOnGrowth: false })).toEqual([])
  expect(followWork('low', threeEdits, { escalateOnError: false })).toHaveLength(1)
})
