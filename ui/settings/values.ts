import type { Settings } from '../../server/contract/settings.ts'

type Group = 'judge' | 'efforts'

/** A setting's dotted key, such as `judge.scoreHigh`. */
export type SettingKey =
  Exclude<keyof Settings, Group> | { [Name in Group]: `${Name}.${keyof Settings[Name] & string}` }[Group]

export type ValueOf<Key extends SettingKey> = Key extends keyof Settings ? Settings[Key] : unknown

export const valueAt = (settings: Settings, key: string): unknown =>
  key.split('.').reduce<unknown>((group, part) => (group as Record<string, unknown> | undefined)?.[part], settings)

/** Without its quotes, such an item would be read back as several, or as an empty list. */
const NEEDS_QUOTES = /[,，、;；]|^none$/i
const itemText = (item: unknown) => (typeof item === 'string' && NEEDS_QUOTES.test(item) ? `"${item}"` : textOf(item))

/** A value as a text field shows it, and as the server reads it back. */
export function textOf(value: unknown): string {
  if (Array.isArray(value)) return value.map(itemText).join(', ')
  return value && typeof value === 'object' ? JSON.stringify(value) : String(value ?? '')
}

export const textAt = (settings: Settings, key: string): string => textOf(valueAt(settings, key))
