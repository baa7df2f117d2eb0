import { existsSync, readdirSync, utimesSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { pathsIn } from '../../../server/store/paths.ts'
import { prune } from '../../../server/store/prune.ts'
import { newHome, put } from './home.ts'

function putAged(path: string, days: number) {
  const changed = new Date(Date.now() - days * 24 * 3_600_000)
  put(path, '')
  utimesSync(path, changed, changed)
  return path
}

describe('pruning', () => {
  it('removes histories after 90 days and the leavings of killed writes after one, and nothing else', async () => {
    const paths = pathsIn(newHome())
    const gone = [
      putAged(paths.history('older'), 90.1),
      ...[paths.mode, paths.settings, paths.state('older')].map((path) => putAged(`${path}.1.tmp`, 1.1)),
    ]
    const kept = [
      putAged(paths.history('newer'), 89.9),
      putAged(`${paths.settings}.2.tmp`, 0.9),
      ...[paths.mode, paths.settings, paths.state('older')].map((path) => putAged(path, 999)),
      putAged(`${paths.settings}.unreadable-1`, 999),
      putAged(join(paths.home, 'settings.yaml.1.tmp'), 999),
    ]
    await prune(paths)
    expect([...gone, ...kept].filter((path) => existsSync(path))).toEqual(kept)
  })

  it('keeps the 5000 histories that changed last', async () => {
    const paths = pathsIn(newHome())
    const newestFirst = Array.from({ length: 5002 }, (_, age) => putAged(paths.history(`session-${age}`), age / 100))
    await prune(paths)
    expect(newestFirst.filter((path) => !existsSync(path))).toEqual(newestFirst.slice(5000))
  })

  it('makes nothing in a new home', async () => {
    const home = newHome()
    await prune(pathsIn(home))
    expect(readdirSync(home)).toEqual([])
  })
})
