import { readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { createCache } from '../../scripts/cost/bill.ts'
import { outcomeOf } from '../../scripts/cost/outcome.ts'
import { filesQuoting } from '../../scripts/cost/publish.ts'
import { replay } from '../../scripts/cost/replay.ts'
import { reportOn } from '../../scripts/cost/report.ts'
import { readWorkload, workloadOf } from '../../scripts/cost/workload.ts'

const turn = (judged, prompts, more = {}) => ({
  labels: [judged],
  judged,
  opinionTokens: 300,
  grewAt: null,
  stuckAt: [],
  prompts,
  ...more,
})

it('has the figures of a fresh run in the presets and the manual', { timeout: 120_000 }, async () => {
  for (const [path, text] of await filesQuoting(reportOn(readWorkload())))
    expect(readFileSync(path, 'utf8'), 'run `npm run bench:cost -- --write`').toBe(text)
})

it('bills each tier for what its own cache has not seen, and all of it after a compaction', () => {
  const cache = createCache()
  expect([cache('high', 1000), cache('max', 1500), cache('high', 1800), cache('high', 900), cache('max', 950)]).toEqual(
    [
      { hit: 0, miss: 1000, output: 500 },
      { hit: 0, miss: 1500, output: 850 },
      { hit: 1000, miss: 800, output: 500 },
      { hit: 0, miss: 900, output: 500 },
      { hit: 0, miss: 950, output: 850 },
    ],
  )
})

describe('the replay', () => {
  it('holds a long conversation until it is compacted', () => {
    const turns = [turn('high', [200_000]), turn('low', [201_000]), turn('low', [30_000])]
    expect(replay(turns, {})).toEqual([['high'], ['high'], ['low']])
    expect(replay(turns, { switching: 'eager' })).toEqual([['high'], ['low'], ['low']])
  })

  it('rises from the request after the step, within the settings', () => {
    const turns = [turn('low', [1, 2, 3, 4, 5], { grewAt: 2, stuckAt: [4] })]
    expect(replay(turns, {})).toEqual([['low', 'low', 'high', 'high', 'max']])
    expect(replay(turns, { ceiling: 'high', escalateOnGrowth: false })).toEqual([['low', 'low', 'low', 'low', 'high']])
  })
})

it('prices a conversation at the list prices, second opinions included', () => {
  const conversations = [{ turns: [turn('high', [10_000, 12_000])] }]
  const plain = 12_000 * 0.15 + 10_000 * 0.003 + 1000 * 0.6
  expect(outcomeOf(conversations, 'high').flash * 1e6).toBeCloseTo(plain)
  expect(outcomeOf(conversations, { secondOpinion: 'always' }).flash * 1e6).toBeCloseTo(plain + 300 * 0.15 + 2 * 0.6)
})

it('takes the text out of worked turns, and leaves out those without sizes', () => {
  const calls = [1, 3, 5].flatMap((step) => [
    { step, tool: 'edit', target: `payroll${step}.py`, failed: false },
    { step: step + 1, tool: 'bash', target: 'pytest', failed: true },
  ])
  const worked = { repo: 'someone/payroll', text: 'payroll', replyTail: '', labels: ['high'], judged: 'low', calls }
  const conversations = workloadOf([
    [
      { ...worked, context: [900, 950] },
      { ...worked, context: [] },
    ],
  ])
  expect(conversations).toMatchObject([{ turns: [{ judged: 'low', grewAt: 5, stuckAt: [6], prompts: [900, 950] }] }])
  expect(JSON.stringify(conversations)).not.toMatch(/payroll|someone|pytest/)
})
