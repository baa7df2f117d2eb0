import { expect, it } from 'vitest'
import { defaults } from '../../../../server/contract/settings.ts'
import { editSaved } from '../../../../server/store/settings/edit.ts'
import { flatten } from '../../../../server/store/settings/layer.ts'

const available = { providers: ['deepseek-official', 'GLM'], efforts: ['high', 'Deep'] }
const edit = (saved, request, config = {}) =>
  Object.fromEntries(editSaved({ ...defaults, ...config }, flatten(saved), flatten(request), available))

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
  [{}, { notify: true, floor: 'tall' }, 'floor has "tall". Use one of'],
  [{}, { celing: null }, 'There is no such setting'],
  [{}, { judgeTimeoutMs: 5 }, 'Use a whole number in 100–10000'],
  [{ ceiling: 'high' }, { floor: 'max' }, /^floor has "max". The floor cannot be above the ceiling.$/],
  [
    { judge: { scoreHigh: 8, scoreMax: 9 } },
    { judge: { scoreMax: null } },
    'judge.scoreHigh has 8. The score for high',
  ],
  [{}, { providers: 'deepseek' }, 'There is no provider "deepseek". Use all, or any of deepseek-official, GLM.'],
  [{}, { 'efforts.max': 'hgih' }, 'No model has an effort "hgih"'],
  [{}, { 'efforts.max': 'max > high' }, 'No model has an effort ">"'],
  [{}, { rules: [{ words: 'a', tier: 'max' }, { words: 'b' }] }, 'Rule 2: It needs an effect'],
])('with %j saved, refuses all of %j', (saved, request, message) => {
  expect(() => edit(saved, request)).toThrow(message)
})

it('keeps a saved key that it cannot use, until that key is reset', () => {
  const saved = { fromLaterVersion: 1, floor: 'tall' }
  expect(edit(saved, { notify: true })).toEqual({ ...saved, notify: true })
  expect(edit(saved, { fromLaterVersion: null, floor: null })).toEqual({})
})

it.each([
  [{}, { providers: ['glm'], 'efforts.max': ['deep', 'xhigh'] }],
  [{ providers: ['gone'] }, { providers: ['gone', 'GLM'] }],
  [
    { floor: 'high', ceiling: 'high' },
    { floor: 'max', ceiling: 'max' },
  ],
  [{ floor: 'max', ceiling: 'low' }, { ceiling: 'max' }],
  [{ floor: 'max', ceiling: 'low' }, { floor: 'low' }],
])('with %j saved, takes %j', (saved, request) => {
  expect(edit(saved, request)).toMatchObject(request)
})

it('refuses a ceiling that the saved floor, ignored so far, would void again', () => {
  expect(() => edit({ floor: 'max', ceiling: 'low' }, { ceiling: 'high' })).toThrow('The floor cannot be above')
})

it('keeps a bad rule through an edit of the others, until the good ones are saved as they are', () => {
  const [good, bad, added] = [
    { project: 'shop', floor: 'high' },
    { project: 'pay', flor: 'max' },
    { model: 'pro', ceiling: 'high' },
  ]
  expect(edit({ rules: [bad, good] }, { rules: [good, added] })).toEqual({ rules: [good, added, bad] })
  expect(edit({ rules: [bad, good] }, { rules: [good] })).toEqual({ rules: [good] })
})
