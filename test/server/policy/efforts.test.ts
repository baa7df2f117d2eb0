import { describe, expect, it } from 'vitest'
import { tiers } from '../../../server/contract/tiers.ts'
import { mapNamed, mapTier } from '../../../server/policy/efforts.ts'
import { defaults } from '../../../server/contract/settings.ts'

const shown = ({ effort, mapping }) => effort + { exact: '', raised: '↑', capped: '↓' }[mapping]
const mapped = (declared, orders = {}) =>
  tiers.map((tier) => shown(mapTier(tier, declared.split(' '), { ...defaults.efforts, ...orders }))).join(' ')

describe('low, high and max', () => {
  it.each([
    ['off low high max', 'low high max'],
    ['xhigh max', 'xhigh↑ xhigh↑ max'],
    ['low high', 'low high high↓'],
    ['low high xhigh', 'low high xhigh↓'],
    ['high', 'high↑ high high↓'],
    ['off high max', 'high↑ high max'],
    ['none minimal medium', 'minimal↓ medium↓ medium↓'],
    ['off', 'off↓ off↓ off↓'],
    ['Low High MAX', 'Low High MAX'],
    ['fast thinking deep', 'fast thinking deep'],
    ['off fast deep', 'fast deep deep'],
  ])('on a model with %s become %s', (declared, efforts) => {
    expect(mapped(declared)).toBe(efforts)
  })

  it("follow the user's order, which is no limit of the model", () => {
    expect(mapped('low medium high max', { high: ['medium'], max: ['high', 'max'] })).toBe('low medium high')
  })

  it('take the nearest by rank when the order has no hit, and go up on a tie', () => {
    expect(mapped('medium xhigh', { low: ['tiny'], high: [], max: ['ultra'] })).toBe('medium↑ xhigh↑ xhigh↓')
  })

  it('never turn thinking off while the model has another level', () => {
    expect(mapped('off high', { low: ['off'] })).toBe('high↑ high high↓')
  })
})

it.each([
  ['off', 'off low high max', 'off'],
  ['off', 'none low', 'none'],
  ['off', 'xhigh max', 'xhigh↑'],
  ['minimal', 'off high max', 'high↑'],
  ['medium', 'off low high max', 'high↑'],
  ['xhigh', 'off low high max', 'max↑'],
  ['max', 'low high', 'high↓'],
  ['deep', 'Fast Deep', 'Deep'],
  ['max', 'fast thinking deep', 'deep'],
])('a marker for %s on a model with %s gets %s', (id, declared, effort) => {
  expect(shown(mapNamed(id, declared.split(' ')))).toBe(effort)
})
