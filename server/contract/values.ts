import * as v from 'valibot'

// Schemas for values as people write them: any letter case, full-width forms, quotes around numbers.

export const MAX_WORDS = 500
export const MAX_WORD_LENGTH = 200

export const fold = (text: string): string => text.normalize('NFKC').trim().toLowerCase()

const scalar = v.pipe(v.union([v.string(), v.number(), v.boolean()]), v.transform(String))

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
  v.transform((text) => fold(text).replace(/(?<=\d)[,_](?=\d{3}\b)/g, '')),
  v.regex(/^[+-]?\d+(\.\d+)? ?k?$/),
  v.transform((text) => Number.parseFloat(text) * (text.endsWith('k') ? 1000 : 1)),
)

export const decimal = (min: number, max: number) => v.pipe(numeral, v.minValue(min), v.maxValue(max))
export const whole = (min: number, max = Number.MAX_SAFE_INTEGER) => v.pipe(decimal(min, max), v.integer())

const isBlank = (item: unknown) => item === null || (typeof item === 'string' && item.trim() === '')

const BETWEEN_PHRASES = /[,，、;；\r\n]/
/** For items that hold no space. */
export const BETWEEN_TERMS = /[,，、;；\s]/

/** A list, a single item, or one string with `separator` between its items. */
export const listOf = <T>(item: v.GenericSchema<unknown, T>, separator = BETWEEN_PHRASES) =>
  v.pipe(
    v.nonNullish(v.unknown()),
    v.transform((value) => (typeof value === 'string' ? value.split(separator) : [value].flat())),
    v.transform((items) => items.filter((value) => !isBlank(value))),
    v.array(item),
  )

export const word = v.pipe(scalar, v.trim(), v.nonEmpty(), v.maxLength(MAX_WORD_LENGTH))
export const words = v.pipe(listOf(word), v.maxLength(MAX_WORDS))

export const id = v.pipe(word, v.transform(fold))
export const ids = v.pipe(listOf(id, BETWEEN_TERMS), v.maxLength(MAX_WORDS))

/** For keys whose default is "not set", so that the panel can undo a value in the config. */
export const orUnset = <T>(schema: v.GenericSchema<unknown, T>) =>
  v.union([
    v.null(),
    schema,
    v.pipe(
      choice(['', 'none', 'null', 'auto']),
      v.transform(() => null),
    ),
  ])
