import * as v from 'valibot'

// Schemas for values as people write them: any letter case, full-width forms, quotes around numbers.

export const fold = (text: string): string => text.normalize('NFKC').trim().toLowerCase()

export const scalar = v.pipe(v.union([v.string(), v.number(), v.boolean()]), v.transform(String))

/** One of `options`, or a spelling that `aliases` turns into one. */
export const choice = <const T extends string>(options: readonly T[], aliases: Record<string, string> = {}) =>
  v.pipe(
    scalar,
    v.transform((text) => new Map(Object.entries(aliases)).get(fold(text)) ?? fold(text)),
    v.picklist(options),
  )

export const flag = v.pipe(
  choice(['true', 'false'], { yes: 'true', on: 'true', 1: 'true', no: 'false', off: 'false', 0: 'false' }),
  v.transform((text) => text === 'true'),
)

const numeral = v.pipe(
  scalar,
  v.transform((text) => fold(text).replace(/(?<=\d)[,_ ](?=\d{3}\b)/g, '')),
  v.regex(/^[+-]?(\d+|\d*\.\d+) ?[k万]?$/),
  // As an exponent, because 16.1 * 1000 is not a whole number in floating point.
  v.transform((text) => Number(text.replace(/ ?k/, 'e3').replace(/ ?万/, 'e4'))),
)

/** Thirty-two to some, and thirty-two thousand to others. */
export const DOTTED_THOUSANDS = /^\d{1,3}\.\d{3}$/

export const decimal = (min: number, max: number) => v.pipe(numeral, v.minValue(min), v.maxValue(max))
export const whole = (min: number, max = Number.MAX_SAFE_INTEGER) =>
  v.pipe(
    v.unknown(),
    v.check((value) => typeof value !== 'string' || !DOTTED_THOUSANDS.test(fold(value))),
    decimal(min, max),
    v.integer(),
  )

const BRACKETED = /^\s*[[【［]((?:[^[\]【】［］]|\[[^\]]*\])*)[\]】］]\s*$/
const QUOTED = /^\s*["“'‘](.*)["”'’]\s*$/

export const isBracketedList = (text: string): boolean => BRACKETED.test(text) && text.includes(',')

/** The items of a typed list, with or without its brackets. Double quotes keep an item whole. */
export const splitList = (text: string, separators = ',，、;；\r\n'): string[] =>
  Array.from(
    text
      .replace(BRACKETED, '$1')
      .matchAll(new RegExp(` *["“][^"“”]*["”] *(?![^${separators}])|[^${separators}]+`, 'g')),
    ([item]) => item.replace(QUOTED, '$1'),
  )

const isBlank = (item: unknown) => item === null || (typeof item === 'string' && item.trim() === '')

/** A list, a single item, or text with several. `splitItem` takes apart an item of a real list. */
export const listOf = <T>(item: v.GenericSchema<unknown, T>, splitText = splitList, splitItem = splitText) =>
  v.pipe(
    v.nonNullish(v.unknown()),
    v.transform((value) =>
      typeof value === 'string'
        ? splitText(value)
        : [value].flat(2).flatMap((each) => (typeof each === 'string' ? splitItem(each) : [each])),
    ),
    v.transform((items) => items.filter((value) => !isBlank(value))),
    v.array(item),
  )

/** Reads one of `spellings`, standing alone, as `meaning`. */
export const orWord = <T>(spellings: string[], meaning: unknown, schema: v.GenericSchema<unknown, T>) =>
  v.pipe(
    v.unknown(),
    v.transform((value) => (v.is(choice(spellings), value) ? meaning : value)),
    schema,
  )
