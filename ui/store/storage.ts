export const PREFIX = 'dsh-auto-effort:'

/** A browser throws where storage is blocked or full. The value then lasts only as long as it is in memory. */
export function unlessBlocked<T>(work: () => T): T | undefined {
  try {
    return work()
  } catch {
    return undefined
  }
}

export const readInTab = <T>(name: string): T | null =>
  unlessBlocked(() => JSON.parse(sessionStorage.getItem(PREFIX + name) ?? 'null')) ?? null

/** It outlives a reload of this tab. Null removes it. */
export function keepInTab(name: string, value: unknown): void {
  const key = PREFIX + name
  unlessBlocked(() => (value ? sessionStorage.setItem(key, JSON.stringify(value)) : sessionStorage.removeItem(key)))
}
