/** Typed text that is not saved yet, by dotted key. */
export type Drafts = Record<string, string>

const NAME = 'dsh-auto-effort:drafts'

// Drafts outlive a reload in the tab's storage. A browser that blocks storage throws, and keeps them in memory only.

export function readDrafts(): Drafts {
  try {
    return { ...JSON.parse(sessionStorage.getItem(NAME) ?? '{}') }
  } catch {
    return {}
  }
}

export function storeDrafts(drafts: Drafts): void {
  try {
    sessionStorage.setItem(NAME, JSON.stringify(drafts))
  } catch {}
}
