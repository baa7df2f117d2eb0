import { expect, it } from 'vitest'
import { childEffort } from '../../../server/host/subagents/effort.ts'
import { modelWith } from '../policy/chat.ts'

const all = ['low', 'medium', 'high', 'xhigh', 'max']
const effortOn = (efforts, stated, reasoningEffort = {}) =>
  childEffort(
    { reasoningEffort: { allowed: all, default: 'medium', ...reasoningEffort } },
    stated,
    modelWith('m', efforts),
  )

it.each([
  [all, {}, 'medium'],
  [['off', 'low', 'high', 'max'], {}, 'high'],
  [['low', 'max'], {}, 'max'],
  [['off', 'low'], {}, 'low'],
  [['low', 'medium', 'high'], { default: 'max' }, 'high'],
  [all, { allowed: ['low', 'xhigh'] }, 'xhigh'],
  [['fast', 'deep'], { allowed: ['fast', 'deep'], default: 'deep' }, 'deep'],
])('gives an omitted level on %j with %j as %s', (efforts, row, effort) => {
  expect(effortOn(efforts, undefined, row)).toBe(effort)
})

it('takes a stated level in any letter case', () => {
  expect(effortOn(all, 'XHigh')).toBe('xhigh')
})

it.each([
  [['off', 'low', 'high', 'max'], 'medium', 'Possible: low, high, max.'],
  [['off', 'low'], 'off', 'Possible: low.'],
  [['fast'], undefined, 'this tool allows low, medium, high, xhigh, max, and m has fast'],
  [[], 'low', 'm declares no reasoning efforts'],
])('refuses on %j the level %s, and lists what is possible', (efforts, stated, message) => {
  expect(() => effortOn(efforts, stated)).toThrow(message)
})
