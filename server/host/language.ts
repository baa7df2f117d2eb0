import type { TFunction } from 'i18next'
import { type Language, languageOf, wordsIn } from '../words.ts'
import type { Parts } from './parts.ts'

export type UserLanguage = ReturnType<typeof followLanguage>

/** The language for what the server writes: our setting, else the host's, else the browser's, else the machine's. */
export function followLanguage({ ctx, preferences }: Parts) {
  let browser: string | undefined

  function current(): Language {
    const { language } = preferences.settings()
    if (language !== 'auto') return language
    const host = ctx.get('settings')?.get?.('locale')?.preference
    return languageOf(host ?? browser ?? new Intl.DateTimeFormat().resolvedOptions().locale)
  }

  return {
    words: (): TFunction => wordsIn(current()),

    /** With no saved choice the host's page follows the browser, which only its requests reveal to us. */
    hint(acceptLanguage: string | undefined): void {
      if (acceptLanguage && acceptLanguage !== '*') browser = acceptLanguage
    },
  }
}
