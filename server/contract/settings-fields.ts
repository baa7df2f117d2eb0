import * as v from 'valibot'
import { tierInChinese, tiers } from './tiers.ts'
import { choice, flag, fold, isBracketedList, listOf, orWord, scalar, splitList, whole } from './values.ts'

// The kinds of value that settings take. An issue's message is a problem's code, and then what was expected.

export const expecting = <T>(code: string, schema: v.GenericSchema<unknown, T>, expected = '') =>
  v.message(schema, `${code} ${expected}`)

/** What people write for "nothing". Some YAML writers turn a bare `off` into `false`. */
export const NOTHING = ['', 'none', 'null', 'unset', 'false', '无']

export const yesOrNo = expecting('boolean', flag)
export const oneOf = <const T extends string>(options: readonly T[], aliases?: Record<string, string>) =>
  expecting('choice', choice(options, aliases), options.join(', '))
export const between = (min: number, max: number) => expecting('whole', whole(min, max), `${min}–${max}`)
export const orUnset = <T>(schema: v.GenericSchema<unknown, T>) =>
  orWord([...NOTHING, 'auto'], null, v.nullable(schema))

export const tier = oneOf(tiers, { ...Object.fromEntries(tierInChinese), off: 'low', false: 'low' })

/** `off` could be no ceiling, or the lowest one. */
export const ceiling = v.pipe(
  v.unknown(),
  v.check((value) => !v.is(choice(['off', 'false', 'no', 'none', '无']), value), 'ceiling'),
  tier,
)

export const text = expecting('text', v.pipe(scalar, v.trim(), v.nonEmpty(), v.maxLength(1000)))
const word = v.pipe(scalar, v.trim(), v.nonEmpty(), v.maxLength(200))
export const id = v.pipe(text, v.transform(fold))

const atMost500 = (list: v.GenericSchema<unknown, string[]>) => expecting('words', v.pipe(list, v.maxLength(500)))
const splitTerms = (typed: string) => splitList(typed, ',，、;；\\s')
/** YAML splits `[a，b]` at no full-width comma. An ASCII comma in an item was quoted on purpose. */
const splitFullWidth = (item: string) => (isBracketedList(item) ? splitList(item) : item.split(/[，、；]/))

export const typedWords = atMost500(listOf(word, splitList, splitFullWidth))
/** A saved list was taken apart before it was saved, so each item is one keyword, whatever it holds. */
export const savedWords = atMost500(listOf(word, splitList, (item) => [item]))
export const ids = atMost500(listOf(v.pipe(word, v.transform(fold)), splitTerms, splitFullWidth))

// No length step is a single digit, so `1,200` is one number.
const splitSteps = (typed: string) => splitTerms(typed.replace(/(?<=\b\d)[,，](?=\d{3}\b)/g, ''))

export const lengthSteps = v.pipe(
  listOf(whole(1, 1_000_000), splitSteps),
  v.maxLength(3),
  v.checkItems((length, index, all) => length > (all[index - 1] ?? 0)),
)

/** YAML reads `[1,200]` as two numbers. */
export const isSplitThousand = ([first = 0, second = 0]: number[]) => first < 10 && second >= 100 && second < 1000

// fetch() refuses a URL with a password in it.
function isPlainHttp(address: string): boolean {
  const url = URL.parse(address)
  return url !== null && /^https?:$/.test(url.protocol) && !url.username && !url.password
}

export const address = v.pipe(
  v.string(),
  v.normalize('NFKC'),
  v.trim(),
  v.check((typed) => typed === '' || isPlainHttp(typed)),
)

/** A mapping with these keys and no others. */
export const row = <T extends v.ObjectEntries>(entries: T) =>
  v.strictObject(entries, ({ path, expected }) => (path || expected === 'never' ? 'unknown-key' : 'group'))

/** A list of mappings, or a single one. Blank ones stay, so that positions count as they were written. */
export const rows = <T>(each: v.GenericSchema<unknown, T>) =>
  v.pipe(
    orWord(NOTHING, [], v.nonNullish(v.unknown())),
    v.transform((value) => [value].flat()),
    v.maxLength(200, 'rows'),
    v.array(each),
  )
