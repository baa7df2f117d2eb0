import type { Settings } from '../../server/http/wire.ts'

/** `key` may be dotted, as in `judge.scoreHigh`. */
export const valueAt = (settings: Settings, key: string): unknown =>
  key.split('.').reduce<unknown>((group, part) => (group as Record<string, unknown> | undefined)?.[part], settings)

/** A value as a text field shows it, and as the server reads it back. */
export function textOf(value: unknown): string {
  if (Array.isArray(value)) return value.map(textOf).join(', ')
  return value && typeof value === 'object' ? JSON.stringify(value) : String(value ?? '')
}

/** Letter case and full-width forms aside. */
export const fold = (text: string): string => text.normalize('NFKC').toLowerCase()
