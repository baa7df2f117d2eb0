import { setTimeout as pause } from 'node:timers/promises'

/** Polls until `probe` gives something truthy, and returns it. A throw from `probe` ends the wait. */
export async function until<T>(
  what: string,
  probe: () => T | Promise<T>,
  timeoutMs = 90_000,
): Promise<NonNullable<Exclude<T, false>>> {
  const deadline = performance.now() + timeoutMs
  while (performance.now() < deadline) {
    const found = await probe()
    if (found) return found as NonNullable<Exclude<T, false>>
    await pause(15)
  }
  throw new Error(`Gave up after ${timeoutMs / 1000} s waiting for ${what}.`)
}
