import { createHash } from 'node:crypto'
import { homedir } from 'node:os'
import { basename, join, resolve } from 'node:path'

export type Paths = ReturnType<typeof pathsIn>

/** As the host finds its own. */
export function dshHome(): string {
  const named = process.env.DSH_HOME?.trim()
  return named ? resolve(named.replace(/^~(?=$|[\\/])/, () => homedir())) : join(homedir(), '.dsh')
}

/** Any other id is hashed: it could leave the directory, or collide where file names ignore case. */
const fileName = (session: string) =>
  /^[a-z0-9][a-z0-9-]{4,99}$/.test(session) ? session : `_${createHash('sha256').update(session).digest('hex')}`

/** The name that a session's history, its state and the copies of its state have in common. */
export const stemOf = (path: string): string => basename(path).split('.')[0]!

export function pathsIn(home: string) {
  const root = join(home, 'auto-effort')
  const [histories, states] = [join(root, 'sessions'), join(root, 'state')]
  return {
    home,
    root,
    mode: join(home, 'auto-effort-mode.json'),
    settings: join(root, 'settings.json'),
    clears: join(root, 'clears.json'),
    offers: join(root, 'offers.json'),
    histories,
    states,
    history: (session: string) => join(histories, `${fileName(session)}.jsonl`),
    state: (session: string) => join(states, `${fileName(session)}.json`),
  }
}
