import { execFile, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { json } from 'node:stream/consumers'
import { promisify } from 'node:util'
import { afterAll, expect, it, onTestFinished } from 'vitest'
import { easy, hard, ordinary } from '../messages.ts'

const script = join(import.meta.dirname, '../../scripts/judge/eval.ts')
const folder = mkdtempSync(join(tmpdir(), 'eval-'))
afterAll(() => rmSync(folder, { recursive: true }))

function evaluate(content: string | null, ...flags: string[]) {
  const name = content === null ? 'absent.jsonl' : 'turns.jsonl'
  if (content !== null) writeFileSync(join(folder, name), content)
  return spawnSync(process.execPath, [script, name, ...flags], { encoding: 'utf8', cwd: folder })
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

it('cross-validates without sight of the author whom it judges', { timeout: 120_000 }, () => {
  // Three authors teach a word, so leaving any one of them out leaves too few.
  const by = (authors: string[]) =>
    authors
      .flatMap((author) => Array.from({ length: 30 }, () => ({ repo: `${author}/x`, text: 'zorp', labels: ['low'] })))
      .map((row) => JSON.stringify(row))
      .join('\n')
  expect(evaluate(by(['ann', 'bob', 'cy']), '--cross-validate').stdout).toMatch(/this judge +90 +0\.0%/)
  expect(evaluate(by(['ann', 'bob', 'cy', 'di']), '--cross-validate').stdout).toMatch(/this judge +120 +100\.0%/)
})

it.each([
  [['--cross-validate'], /at least two authors/],
  [['--opinion', 'http://127.0.0.1/v1'], /--model: is needed/],
  [['--opinion', 'localhost', '--model', 'm'], /--opinion: must be an http/],
  [['--opinion', 'http://127.0.0.1/v1', '--model', 'm', '--limit', 'ten'], /--limit: must be a whole number/],
  [['--opinion', 'http://127.0.0.1/v1', '--model', 'm', '--body', '{'], /--body: .*JSON/],
])('refuses the flags %j, and names the cause', (flags, cause) => {
  expect(evaluate(rows.join('\n'), ...flags)).toMatchObject({ status: 1, stderr: expect.stringMatching(cause) })
})

async function evaluateOpinion(status: number, answerTo: (message: string) => string) {
  const requests: any[] = []
  const server = createServer(async (request, response) => {
    const body: any = await json(request)
    requests.push({ url: request.url, key: request.headers.authorization, ...body })
    const content = answerTo(JSON.parse(body.messages[1].content).message)
    response.writeHead(status).end(JSON.stringify({ choices: [{ message: { content } }] }))
  }).listen(0, '127.0.0.1')
  onTestFinished(() => void server.close())
  await once(server, 'listening')
  writeFileSync(join(folder, 'turns.jsonl'), rows.join('\n'))
  const url = `http://127.0.0.1:${(server.address() as any).port}/v1/`
  const args = [script, 'turns.jsonl', '--opinion', url, '--model', 'small', '--body', '{"temperature":0}']
  const run = promisify(execFile)(process.execPath, args, { cwd: folder, env: { OPINION_API_KEY: 'key' } })
  return { requests, ...(await run.catch((error) => error)) }
}

it('scores a second opinion, which overrides no wish and counts only if it names a tier', async () => {
  const { requests, stdout } = await evaluateOpinion(200, (message) => (message === 'pwd' ? 'High.' : 'It depends'))
  expect(stdout).toMatch(/off +4 +75\.0%.*\nunsure +4 +75\.0%.*\nalways +4 +100\.0%/)
  expect(stdout).toMatch(/3 requests to small, \d+ ms each; 33\.3% were answered with a tier/)
  expect(requests[0]).toMatchObject({ url: '/v1/chat/completions', key: 'Bearer key', model: 'small', temperature: 0 })
})

it('stops at the first request that the endpoint refuses', async () => {
  const { requests, code, stderr } = await evaluateOpinion(401, () => '')
  expect([requests.length, code, stderr]).toEqual([1, 1, 'eval: the endpoint answered with status 401\n'])
})
