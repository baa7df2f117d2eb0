import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

const running = new Set<() => Promise<unknown>>()

/** Returns `stop` made safe to call twice. `stopAll` calls it if nobody else has. */
export function tracked(stop: () => unknown) {
  let stopped: Promise<unknown> | undefined
  const once = async () => {
    running.delete(once)
    await (stopped ??= Promise.resolve(stop()))
  }
  running.add(once)
  return once
}

/** Stops every page, host and model, and removes their directories, newest first. */
export async function stopAll() {
  while (running.size > 0) await [...running].at(-1)?.()
}

export function temporaryDirectory() {
  const path = mkdtempSync(join(tmpdir(), 'auto-effort-'))
  return { path, remove: tracked(() => rmSync(path, { recursive: true, force: true, maxRetries: 5 })) }
}
