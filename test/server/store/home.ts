import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { onTestFinished, vi } from 'vitest'
import { createFaults } from '../../../server/faults.ts'
import type { Row } from '../../../server/http/wire.ts'
import { preview } from '../../../server/policy/outlook.ts'
import { initialState } from '../../../server/policy/state.ts'
import { defaults } from '../../../server/settings/defaults.ts'
import { openHistory } from '../../../server/store/history.ts'
import { pathsIn } from '../../../server/store/paths.ts'
import { openPreferences } from '../../../server/store/preferences.ts'
import { openStates } from '../../../server/store/states.ts'
import { temporaryDirectory } from '../../../scripts/host/cleanup.ts'
import { easy } from '../../messages.ts'

/** The store of one host, in a new DSH home unless one is given. Every session counts as open. */
export function openStore({
  home = newHome(),
  config = {},
  isOpen = (() => true) as (session: string) => boolean,
} = {}) {
  const stderr = vi.spyOn(console, 'error').mockImplementation(() => {})
  const [paths, faults] = [pathsIn(home), createFaults()]
  const preferences = openPreferences(config, paths, faults)
  const [states, history] = [openStates(paths, faults, isOpen), openHistory(paths, faults)]
  const flush = () => Promise.all([states.flush(), history.flush()])
  onTestFinished(async () => {
    preferences.close()
    await flush()
    stderr.mockRestore()
  })
  const troubles = (session?: string) => faults.list(session).map(({ detail }) => detail)
  return { home, paths, faults, preferences, states, history, flush, troubles, stderr }
}

export function newHome() {
  const { path, remove } = temporaryDirectory()
  onTestFinished(remove)
  return path
}

export function put(path: string, content: string | Buffer) {
  mkdirSync(dirname(path), { recursive: true })
  writeFileSync(path, content)
}

export const storedJson = (path: string) => JSON.parse(readFileSync(path, 'utf8'))

/** The contents of the files that were set aside from `path`. */
export const keptAside = (path: string) =>
  readdirSync(dirname(path))
    .filter((name) => name.startsWith(`${basename(path)}.unreadable-`))
    .map((name) => readFileSync(join(dirname(path), name), 'utf8'))

export const target = {
  offered: { provider: 'p', model: 'm', effort: null },
  model: { provider: 'p', model: 'm', name: 'M', efforts: ['low', 'high', 'max'], defaultEffort: 'high' },
  savedDefault: undefined,
}

const row = preview(initialState, easy, target, { settings: defaults, mode: 'auto', now: 0 })
export const entry = (turn: number, fields: Partial<Row> = {}) => ({ turn, row: { ...row, turn, ...fields } })
