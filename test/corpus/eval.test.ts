import { spawnSync } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, it } from 'vitest'
import { easy, hard, ordinary } from '../messages.ts'

const folder = mkdtempSync(join(tmpdir(), 'eval-'))
afterAll(() => rmSync(folder, { recursive: true }))

function evaluate(content: string | null, ...flags: string[]) {
  const name = content === null ? 'absent.jsonl' : 'turns.jsonl'
  if (content !== null) writeFileSync(join(folder, name), content)
  const script = join(import.meta.dirname, '../../scripts/judge/eval.ts')
  return spawnSync(process.execPath, [script, name, ...flags], { encoding: 'utf8', env: { INIT_CWD: folder } })
}

const rows = [
  { text: easy, labels: ['low', 'low'] },
  { text: ordinary, labels: ['high', 'max'] },
  { text: hard, labels: ['max', 'max'] },
  { text: 'pwd', labels: ['high', 'high'] },
].map((row) => JSON.stringify(row))

it('prints the measures, the baselines, the confusion matrix and the errors', () => {
  const { status, stdout } = evaluate(rows.join('\n'), '--errors')
  expect(status).toBe(0)
  expect(stdout).toMatch(/this judge +4 +75\.0% +33\.3% +0\.0% +100\.0% +0\.0% +100\.0%/)
  expect(stdout).toMatch(/always high +4 +50\.0% +0\.0%/)
  expect(stdout).toMatch(/length alone +4 +25\.0%/)
  expect(stdout).toMatch(/labelled high +1 +0 +0/)
  expect(stdout).toContain('high/high, judged low: "pwd"')
})

it('reads a file with a byte order mark, Windows line ends and blank lines', () => {
  expect(evaluate(`\ufeff${rows.join('\r\n\r\n')}\r\n`).stdout).toMatch(/this judge +4 +75\.0%/)
})

it('judges the turns of a conversation in the order of their numbers', () => {
  const turns = [
    { conversation: 'a', turn: 2, text: 'continue', labels: ['max'] },
    { conversation: 'a', turn: 1, text: hard, labels: ['max'] },
  ]
  expect(evaluate(turns.map((turn) => JSON.stringify(turn)).join('\n')).stdout).toMatch(/this judge +2 +100\.0%/)
})

it.each([
  [null, /no such file.*absent\.jsonl/],
  ['\n', /turns\.jsonl: the file has no rows/],
  [`${rows[0]}\n{"text":`, /turns\.jsonl:2: .*JSON/],
  ['{"text":"hi"}', /turns\.jsonl:1: labels/],
  ['{"text":"hi","labels":["medium"]}', /turns\.jsonl:1: labels\.0: .*"medium"/],
  ['null', /turns\.jsonl:1: row/],
])('refuses %j in one line that names the place', (content, cause) => {
  const { status, stdout, stderr } = evaluate(content)
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' })
  expect(stderr).toMatch(cause)
  expect(stderr.trim().split('\n')).toHaveLength(1)
})
