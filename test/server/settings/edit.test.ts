import { expect, it } from 'vitest'
import { defaults } from '../../../server/settings/defaults.ts'
import { editSaved } from '../../../server/settings/edit.ts'
import { flatten } from '../../../server/settings/layer.ts'

const edit = (saved, request, config = {}) =>
  Object.fromEntries(editSaved({ ...defaults, ...config }, flatten(saved), flatten(request)))

it('saves clean values beside those saved before', () => {
  expect(edit({ notify: true }, { ceiling: 'High', judge: { scoreMax: '8' } })).toEqual({
    notify: true,
    ceiling: 'high',
    'judge.scoreMax': 8,
  })
})

it('resets one key, or a whole group, with null', () => {
  const saved = { notify: true, judge: { scoreHigh: 2, scoreMax: 8 } }
  expect(edit(saved, { judge: { scoreMax: null } })).toEqual({ notify: true, 'judge.scoreHigh': 2 })
  expect(edit(saved, { judge: null })).toEqual({ notify: true })
})

it("unsets a config's value with empty text", () => {
  expect(edit({}, { periodOverride: '' }, { periodOverride: 'peak' })).toEqual({ periodOverride: null })
})

it.each([
  [{}, { notify: true, floor: 'tall' }, 'floor must be one of'],
  [{}, { celing: null }, 'celing is not a setting'],
  [{}, { judgeTimeoutMs: 5 }, 'judgeTimeoutMs must be a number in 100–10000'],
  [{ ceiling: 'high' }, { floor: 'max' }, /^floor is on the wrong side of ceiling; got "max"$/],
  [{ judge: { scoreHigh: 8, scoreMax: 9 } }, { judge: { scoreMax: null } }, 'judge.scoreHigh is on the wrong side'],
])('with %j saved, refuses all of %j', (saved, request, message) => {
  expect(() => edit(saved, request)).toThrow(message)
})

it('keeps a saved key that it cannot use, until that key is reset', () => {
  const saved = { fromLaterVersion: 1, floor: 'tall' }
  expect(edit(saved, { notify: true })).toEqual({ ...saved, notify: true })
  expect(edit(saved, { fromLaterVersion: null, floor: null })).toEqual({})
})
