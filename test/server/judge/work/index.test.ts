import * as fc from 'fast-check'
import * as v from 'valibot'
import { expect, it } from 'vitest'
import { wordsIn } from '../../../../locale/index.ts'
import { defaults } from '../../../../server/contract/settings.ts'
import { isAbove, tiers } from '../../../../server/contract/tiers.ts'
import { emptyWork, followWork, noteCall, workSchema } from '../../../../server/judge/work/index.ts'
import { broke, edit, ran, read, steps } from './calls.ts'

const call = { step: 1, tool: 'bash', failed: true }

it.each([
  [['medium', []], 'tier: '],
  [['low'], 'calls: '],
  [['low', [call, { ...call, failed: 'yes' }]], 'calls.1.failed: '],
  [['low', [{ tool: 'bash', failed: true }]], 'calls.0.step: '],
  [['low', [], { escalateAfter: 0 }], 'options.escalateAfter: '],
  [['low', [], { escalateTo: 'high' }], 'options.escalateTo: '],
])('refuses %j and names the field', (args, field) => {
  expect(() => followWork(...args)).toThrow(`followWork: ${field}`)
})

it('takes null for a missing value, and a whole config as its options', () => {
  const options = { ...defaults, escalateAfter: 1, escalateTo: undefined }
  expect(followWork('low', [{ ...call, target: null, tail: null }], options)).toEqual([
    { step: 1, tier: 'high', reason: 'failing-calls' },
  ])
})

it('keeps no text of a call', () => {
  const calls = steps(broke('pytest payroll', 'salary'), edit('payroll.py'), read('salary.csv'))
  const work = calls.reduce((before, each) => noteCall(before, each, 'low', defaults).work, emptyWork)
  expect(work.trouble.open).toHaveLength(1)
  expect(JSON.stringify(work)).not.toMatch(/payroll|salary|pytest/)
  expect(v.parse(workSchema, JSON.parse(JSON.stringify(work)))).toEqual(work)
})

it.each(['"', '(', 'a=', '<<x\n', 'sudo ', '1 '])('reads a megabyte of %j', (piece) => {
  const text = piece.repeat(1e6 / piece.length)
  expect(followWork('low', steps(ran(`npm test | ${text}`, `${text}\n1 failed`)), { escalateAfter: 1 })).toHaveLength(1)
})

const anyCall = fc.record({
  tool: fc.constantFrom('bash', 'pwsh', 'read', 'edit', 'todo_write', 'job_output', 'constructor'),
  target: fc.oneof(fc.constantFrom('npm test', 'ls', 'a', 'b', 'c', undefined), fc.string()),
  failed: fc.boolean(),
  tail: fc.constantFrom('', '1 failed', undefined),
})

it('only ever rises, for a reason with words, and never because of a later call', () => {
  const anySteps = fc.array(fc.array(anyCall, { maxLength: 3 }), { maxLength: 30, size: 'max' })
  const property = fc.property(fc.constantFrom(...tiers), anySteps, fc.nat(30), (start, entries, cut) => {
    const rises = followWork(start, steps(...entries))
    for (const [index, { tier, reason }] of rises.entries()) {
      expect(isAbove(tier, rises[index - 1]?.tier ?? start)).toBe(true)
      for (const language of ['en', 'zh']) expect(wordsIn(language).maybe(`work.${reason}`, { count: 3 })).toBeTruthy()
    }
    expect(followWork(start, steps(...entries.slice(0, cut)))).toEqual(rises.filter(({ step }) => step <= cut))
  })
  fc.assert(property, { seed: 1 })
})
