import { keywordReasons, type KeywordSetting } from '../../server/contract/insights.ts'
import type { SettingsReply } from '../../server/contract/routes.ts'
import { type Rule, ruleKey } from '../../server/contract/rules.ts'
import type { Settings } from '../../server/contract/settings.ts'
import { wordsToSave } from './words.ts'

/** A line of the table: a rule, or with `setting` the `words` of one keyword setting. */
export interface Entry extends Rule {
  setting?: KeywordSetting
}

/** Adds, deletes or replaces an entry. `index` is where an added rule goes, if not last. */
export interface Edit {
  from?: Entry | undefined
  to?: Entry | undefined
  index?: number
}

export const keywordSettings = Object.keys(keywordReasons) as KeywordSetting[]
export const keyOf = (entry: Entry): string => entry.setting ?? ruleKey(entry)

const keywordsIn = (settings: Settings): Record<KeywordSetting, string[]> => ({
  maxKeywords: settings.maxKeywords,
  'judge.hardKeywords': settings.judge.hardKeywords,
  'judge.broadKeywords': settings.judge.broadKeywords,
  offKeywords: settings.offKeywords,
  continuationKeywords: settings.continuationKeywords,
})

const without = (words: string[], unwanted: string[] = []) => words.filter((word) => !unwanted.includes(word))
const indexIn = (rules: Rule[], rule: Rule) => rules.map(ruleKey).indexOf(ruleKey(rule))

export function entriesIn(settings: Settings): Entry[] {
  const lists = keywordSettings.map((setting) => ({ setting, words: keywordsIn(settings)[setting] }))
  const rules = settings.rules.filter((rule, index) => indexIn(settings.rules, rule) === index)
  return [...rules, ...lists.filter(({ words }) => words.length > 0)]
}

/** What the config holds and a saved list leaves out: it was deleted here, or added there since. */
export function unusedEntries({ base, settings }: SettingsReply): Entry[] {
  return entriesIn(base).flatMap((entry) => {
    if (!entry.setting) return indexIn(settings.rules, entry) < 0 ? entry : []
    const words = without(entry.words!, keywordsIn(settings)[entry.setting])
    return words.length > 0 ? { ...entry, words } : []
  })
}

export const isFromConfig = (entry: Entry, { base }: SettingsReply): boolean =>
  entry.setting ? without(entry.words!, keywordsIn(base)[entry.setting]).length === 0 : indexIn(base.rules, entry) >= 0

const toSave = (lists: Record<KeywordSetting, string[]>, rules: Rule[]) => (key: KeywordSetting | 'rules') =>
  key === 'rules'
    ? rules.map((rule) => ({ ...rule, words: rule.words && wordsToSave(rule.words) }))
    : wordsToSave(lists[key])

/** The settings to save for an edit, and the edit that takes it back without touching later ones. */
export function applyEdit({ settings, base }: SettingsReply, { from, to, index }: Edit) {
  const lists = keywordsIn(settings)
  const place = from && !from.setting ? indexIn(settings.rules, from) : -1
  let rules = settings.rules.filter((rule) => !from || ruleKey(rule) !== keyOf(from))
  let added = to
  if (from?.setting) lists[from.setting] = without(lists[from.setting], from.words)
  if (to?.setting) {
    added = { ...to, words: without(to.words!, lists[to.setting]) }
    lists[to.setting] = [...lists[to.setting], ...added.words!]
  } else if (to && indexIn(rules, to) < 0) rules = rules.toSpliced(place < 0 ? (index ?? rules.length) : place, 0, to)
  else added = undefined

  const keys = [from, to].flatMap((entry) => (entry ? (entry.setting ?? ('rules' as const)) : []))
  const [edited, configured] = [toSave(lists, rules), toSave(keywordsIn(base), base.rules)]
  // A list that equals the config's is reset, so that it follows the config again.
  const changes = Object.fromEntries(
    keys.map((key) => [key, JSON.stringify(edited(key)) === JSON.stringify(configured(key)) ? null : edited(key)]),
  )
  return { changes, undo: { from: added, to: from, ...(place >= 0 && { index: place }) } satisfies Edit }
}
