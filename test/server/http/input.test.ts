import { expect, it } from 'vitest'
import { modeBody, parse, stateQuery } from '../../../server/http/input.ts'

it.each([
  [{ mode: 'ＭＡＮＵＡＬ' }, { mode: 'manual' }],
  [
    { mode: 'auto', pick: null },
    { mode: 'auto', pick: null },
  ],
  [
    { session: 's', pick: ' Max', once: true },
    { session: 's', pick: 'max', once: true },
  ],
  [
    { session: 's', drop: true },
    { session: 's', drop: true },
  ],
])('takes the change %j', (body, change) => {
  expect(parse(modeBody, body)).toEqual(change)
})

it.each([
  [{ session: 's' }, 'mode: is required unless pick, drop or hurry is given'],
  [{ pick: null }, 'session: is required with pick, drop or hurry'],
  [{ drop: true }, 'session: is required with pick, drop or hurry'],
  [{ mode: 'auto', session: 's', once: true }, 'once: needs a tier or null as pick'],
  [{ session: 's'.repeat(201), pick: 'max' }, 'session: '],
  [{ session: 's', pick: 'max', onse: true }, 'onse: is not a field of this route'],
])('refuses a change that could be misread (%#)', (body, error) => {
  expect(() => parse(modeBody, body)).toThrow(error)
})

it('reads the numbers of a query, and gives 20 rows by default', () => {
  expect(parse(stateQuery, { before: '41', _: 'cache buster' })).toEqual({ before: 41, limit: 20 })
})
