import { expect, it } from 'vitest'
import { presetNames, presetOf, presets } from '../../server/contract/presets.ts'
import { defaults } from '../../server/contract/settings.ts'

it('calls the defaults Balanced, whatever other keys are set', () => {
  expect(presetOf({ ...defaults, language: 'zh' })).toBe('balanced')
})

it.each(presetNames)('recognises %s after any other preset', (name) => {
  for (const before of Object.values(presets))
    expect(presetOf({ ...defaults, ...before.settings, ...presets[name].settings })).toBe(name)
})

it('names none for a mix of the user’s own', () => {
  expect(presetOf({ ...defaults, floor: 'high' })).toBeNull()
})

it('shows each preset as dearer and slower than the one before', () => {
  const [saver, balanced, best] = presetNames.map((name) => presets[name].against.high)
  for (const figure of ['cost', 'output']) {
    expect(saver[figure]).toBeLessThan(balanced[figure])
    expect(balanced[figure]).toBeLessThan(best[figure])
  }
})
