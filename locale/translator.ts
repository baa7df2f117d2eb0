import rosetta from 'rosetta'

export type Language = 'en' | 'zh'

type Singular<Name> = Name extends `${infer Stem}_${'one' | 'other'}` ? Stem : Name

/** Every dotted key of a dictionary. `name_one` and `name_other` share the key `name`, and `count` chooses. */
export type KeyOf<Words> = {
  [Name in keyof Words & string]: Words[Name] extends string ? Singular<Name> : `${Name}.${KeyOf<Words[Name]>}`
}[keyof Words & string]

export interface Translator<Key extends string> {
  (key: Key, values?: object): string
  language: Language
  /** For a key that comes from stored data, which may outlive its words. */
  maybe(key: string, values?: object): string | undefined
}

export const languageOf = (tag: string): Language => (/^zh/i.test(tag) ? 'zh' : 'en')

export function translator<Words extends object>(language: Language, words: Words): Translator<KeyOf<Words>> {
  const table = rosetta<object>({ [language]: words })

  function maybe(key: string, values: { count?: unknown } = {}): string | undefined {
    const found = [`${key}_${values.count === 1 ? 'one' : 'other'}`, key].map((each) => table.t(each, values, language))
    return found.find((text) => text && typeof text === 'string')
  }

  return Object.assign((key: string, values?: object) => maybe(key, values) ?? key, { language, maybe })
}
