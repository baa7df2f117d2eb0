import { dictionaries } from '../index.ts'
import { type Language, translator } from '../translator.ts'
import en from './en.json' with { type: 'json' }
import zh from './zh.json' with { type: 'json' }

// Words that only the server writes, kept out of the page's bundle.

const own: Record<Language, typeof en> = { en, zh }

export const commandWords = (language: Language) =>
  translator(language, { ...dictionaries[language], ...own[language] })

export type CommandWords = ReturnType<typeof commandWords>
