import { spawnSync } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, it, onTestFinished } from 'vitest'
import { measure } from '../../scripts/work/measures.ts'
import { easy } from '../messages.ts'

const plan = (step) => [{ step, tool: 'todo_write', failed: false }]
const failures = [1, 2, 3].map((step) => ({ step, tool: 'bash', failed: true }))

it('counts a rise from the request after its step', () => {
  const turns = [
    { labels: ['high'], judged: 'low', steps: 20, calls: plan(4) },
    { labels: ['max'], judged: 'low', steps: 15, calls: [] },
    { labels: ['high'], judged: 'high', steps: 5, calls: failures },
    { labels: ['low'], judged: 'low', steps: 2, calls: plan(1) },
    { labels: ['low'], judged: 'low', steps: 2, calls: plan(2) },
    { labels: ['low', 'high'], judged: 'low', steps: 9, calls: [] },
    { labels: ['low'], judged: 'low', steps: 0, calls: [] },
  ]
  expect(Object.values(measure(turns, true)).map((share) => share.join('/'))).toEqual(['19/40', '1/2', '1/2', '1/6'])
  expect(Object.values(measure(turns, false)).map((share) => share.join('/'))).toEqual(['35/40', '2/2', '2/2', '0/6'])
})

function evaluate(...rows) {
  const folder = mkdtempSync(join(tmpdir(), 'worked-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  writeFileSync(join(folder, 'turns.jsonl'), rows.map((row) => JSON.stringify(row)).join('\r\n'))
  const script = join(import.meta.dirname, '../../scripts/work/index.ts')
  return spawnSync(process.execPath, [script, 'turns.jsonl'], { cwd: folder, encoding: 'utf8' })
}

const row = { conversation: 1, turn: 1, text: easy, labels: ['high'], steps: 10, calls: plan(2) }

it('judges and measures a file', () => {
  expect(evaluate(row).stdout).toContain('ran at low: 20.0% (2 of 10); without rises 100.0% (10 of 10)')
})

it('names the line and the field of a bad row', () => {
  expect(evaluate(row, { ...row, labels: ['medium'] })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('turns.jsonl:2: labels.0: '),
  })
})
