import { createInstance, type TFunction } from 'i18next'
import en from '../locale/command/en.json' with { type: 'json' }
import zh from '../locale/command/zh.json' with { type: 'json' }
import { dictionaries as page } from '../locale/index.ts'
import type { Change, Row } from './http/wire.ts'

export const dictionaries = { en: { ...page.en, ...en }, zh: { ...page.zh, ...zh } }
export type Language = keyof typeof dictionaries

export const languageOf = (tag: string): Language => (/^zh/i.test(tag) ? 'zh' : 'en')

export function wordsIn(language: Language): TFunction {
  const instance = createInstance()
  const resources = { [language]: { translation: dictionaries[language] } }
  void instance.init({ lng: language, resources, initAsync: false, interpolation: { escapeValue: false } })
  return instance.t
}

function wordChange(change: Change, t: TFunction): string {
  const values: Record<string, unknown> = { ...change }
  if ('from' in change) values.from = t(`tier.${change.from}`)
  if ('to' in change) values.to = t(`tier.${change.to}`)
  if (change.kind === 'hold') values.tokens = `${Math.round(change.missTokens / 1000)}k`
  if (change.kind === 'remote-failed') values.cause = t(`remoteFailure.${change.cause}`)
  if (change.kind === 'fault') values.part = t(`faultPart.${change.part}`)
  return t(`change.${change.kind}`, { replace: values })
}

export const wordChanges = ({ changes }: Row, t: TFunction): string[] => changes.map((change) => wordChange(change, t))
