import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { onTestFinished, vi } from 'vitest'
import type { Row } from '../../../server/contract/row.ts'
import { createFaults } from '../../../server/faults.ts'
import * as thisHost from '../../../server/store/index.ts'
import { createSessions } from '../../../server/store/sessions.ts'
import { temporaryDirectory } from '../../../scripts/host/cleanup.ts'
import { modelWith } from '../policy/chat.ts'

/** The store of one host, in a new DSH home unless one is given. Every session counts as open. */
export function openStore(
  { home = newHome(), config = {}, isOpen = (_session: string) => true } = {},
  host = thisHost,
) {
  const stderr = vi.spyOn(console, 'error').mockImplementation(() => {})
  const faults = createFaults()
  const store = host.openStore({ config, faults, isOpen, home })
  onTestFinished(() => store.close().then(() => stderr.mockRestore()))
  const flush = () => Promise.all([store.states.flush(), store.history.flush()])
  const troubles = (session?: string) => faults.list(session).map(({ detail }) => detail)
  return { ...store, home, faults, flush, troubles, stderr }
}

/** Shares the files with the first, and no memory. */
export async function openSecondHost(home: string) {
  vi.resetModules()
  return openStore({ home }, await import('../../../server/store/index.ts'))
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

/** The files under `home` that hold `text`. */
export const filesHolding = (home: string, text: string) =>
  readdirSync(home, { recursive: true, withFileTypes: true })
    .filter((file) => file.isFile() && readFileSync(join(file.parentPath, file.name), 'utf8').includes(text))
    .map(({ name }) => name)

export const sample = (path: string) => readFileSync(join(import.meta.dirname, 'samples', path), 'utf8')

const stored = JSON.parse(sample('version-1/auto-effort/sessions/session-sample.jsonl').trim().split('\n')[0])
export const entry = (turn: number, fields: Partial<Row> = {}) => ({ turn, row: { ...stored.row, turn, ...fields } })

export const target = {
  hostSelection: { provider: 'p', model: 'm', effort: null },
  model: modelWith('m', ['low', 'high', 'max'], 'high', 'p'),
  savedDefault: undefined,
  workspace: null,
}

/** Runs turns in a store, through the real policy. */
export function turnsIn(store: ReturnType<typeof openStore>) {
  const sessions = createSessions(store, store.faults)
  function begin(session: string, text: string) {
    sessions.startTurn(session, sessions.state(session).lastTurn + 1)
    sessions.judgeMessage(session, { by: 'human', text }, target)
    const decision = sessions.decide(session, target)
    sessions.record(session, 1, decision, target)
    return decision.row
  }
  function end(session: string) {
    const { effort } = sessions.state(session).sent
    sessions.dispatch(session, { type: 'answered', text: 'Done.', effort, counts: undefined })
    sessions.endTurn(session, 'completed')
  }
  function run(session: string, text: string) {
    const row = begin(session, text)
    end(session)
    return row
  }
  return { sessions, begin, end, run }
}
