import { createInstance } from 'i18next'
import type { StateCreator } from 'zustand'
import { dictionaries } from '../../locale/index.ts'
import type { Api } from '../api.ts'
import type { Store } from './store.ts'

export type Language = 'zh' | 'en'
export type Translate = (key: string, values?: Record<string, unknown>) => string

export interface WordsSlice {
  hostLanguage: Language
  /** The language of `t`; null until its dictionary has arrived or failed to. */
  language: Language | null
  t: Translate
  followHost(locale: string): void
  /** Brings `t` to the language that is wanted now. */
  syncWords(): Promise<void>
}

const wanted = ({ languageSetting, hostLanguage }: Store): Language =>
  languageSetting === 'auto' ? hostLanguage : languageSetting

export const wordsSlice =
  (api: Api): StateCreator<Store, [], [], WordsSlice> =>
  (set, get) => {
    const i18n = createInstance()
    void i18n.init({
      fallbackLng: 'zh',
      initAsync: false,
      nsSeparator: false,
      // React escapes.
      interpolation: { escapeValue: false },
      // What to do when the routes are out of reach cannot come over a route.
      resources: {
        zh: { translation: structuredClone(dictionaries.zh) },
        en: { translation: structuredClone(dictionaries.en) },
      },
    })
    const translator =
      (lng: Language): Translate =>
      (key, values) =>
        i18n.t(key, { ...values, lng })
    const loads = new Map<Language, Promise<void>>()
    const translators: Partial<Record<Language, Translate>> = {}

    async function load(language: Language) {
      const reply = await api.dictionary(language)
      if (reply.ok) i18n.addResourceBundle(language, 'translation', reply.value, true, true)
      else loads.delete(language)
      // A new function is what tells components that the words changed.
      if (reply.ok || !translators[language]) translators[language] = translator(language)
    }

    return {
      hostLanguage: 'zh',
      language: null,
      t: translator('zh'),
      followHost(locale) {
        set({ hostLanguage: locale.startsWith('zh') ? 'zh' : 'en' })
        void get().syncWords()
      },
      async syncWords() {
        const language = wanted(get())
        if (!loads.has(language)) loads.set(language, load(language))
        await loads.get(language)
        if (language === wanted(get())) set({ language, t: translators[language]! })
      },
    }
  }
