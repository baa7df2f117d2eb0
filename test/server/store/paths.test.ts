import { homedir } from 'node:os'
import { basename, dirname, join, resolve } from 'node:path'
import { afterEach, expect, it, vi } from 'vitest'
import { dshHome, pathsIn } from '../../../server/store/paths.ts'

afterEach(() => vi.unstubAllEnvs())

it.each([
  [undefined, join(homedir(), '.dsh')],
  [' ', join(homedir(), '.dsh')],
  ['~/我的 dsh', join(homedir(), '我的 dsh')],
  ['~other', resolve('~other')],
  ['relative/', resolve('relative')],
])('finds the home for DSH_HOME=%j', (named, home) => {
  vi.stubEnv('DSH_HOME', named)
  expect(dshHome()).toBe(home)
})

it('gives every session id a plain file of its own, also where names ignore case', () => {
  const ids = ['session-a', 'Session-A', '../up', '..\\up', '.', 'nul', 'com1', 'a\0b', '会话🙂', 'x'.repeat(300)]
  const paths = pathsIn(resolve('home'))
  const files = ids.map(paths.history)
  expect(new Set(files.map(dirname))).toEqual(new Set([paths.histories]))
  expect(new Set(files.map((file) => file.toLowerCase())).size).toBe(ids.length)
  for (const file of files) expect(basename(file)).toMatch(/^[\w-]{5,100}\.jsonl$/)
})
