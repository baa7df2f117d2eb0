import { expect, it } from 'vitest'
import en from '../../../locale/en.json' with { type: 'json' }
import zh from '../../../locale/zh.json' with { type: 'json' }
import { reasonIds } from '../../../server/judge/reasons.ts'

const givenByThePolicy = ['remote', 'carried', 'unjudged']

it.each([
  ['English', en.reason, /^[A-Z]/],
  ['Chinese', zh.reason, /\p{sc=Han}/u],
])('words every reason in %s, each differently', (_, words, script) => {
  expect(Object.keys(words).toSorted()).toEqual([...reasonIds, ...givenByThePolicy].toSorted())
  expect(Object.values(words).filter((text) => !script.test(text))).toEqual([])
  expect(new Set(Object.values(words)).size).toBe(Object.keys(words).length)
})
