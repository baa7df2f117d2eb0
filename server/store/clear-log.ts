import { randomUUID } from 'node:crypto'
import * as v from 'valibot'
import type { Faults } from '../faults.ts'
import { toJson } from './files.ts'
import type { Paths } from './paths.ts'
import { versionOne } from './read-json.ts'
import { openSharedFile } from './shared-file.ts'

/** Far more than can be made before every host has looked. */
const CLEARS_KEPT = 50

const clearsFile = v.object({
  version: versionOne,
  clears: v.array(v.object({ id: v.string(), sessions: v.optional(v.array(v.string())) })),
})

export type ClearLog = ReturnType<typeof openClearLog>

/** The latest clears, through which every host on this home learns to `forget` the text that it has in memory. */
export function openClearLog(paths: Paths, faults: Faults, forget: (sessions?: string[]) => void) {
  const file = openSharedFile(paths.clears, clearsFile, faults, forgetNew)
  let known = file.value()?.clears ?? []

  function forgetNew(): void {
    const seen = known.map(({ id }) => id)
    known = file.value()?.clears ?? []
    for (const { id, sessions } of known) if (!seen.includes(id)) forget(sessions)
  }

  const announce = (sessions?: string[]) =>
    file.update(({ value }) =>
      toJson({ version: 1, clears: [...(value?.clears ?? []), { id: randomUUID(), sessions }].slice(-CLEARS_KEPT) }),
    )

  return { announce, catchUp: file.reread, close: file.close }
}
