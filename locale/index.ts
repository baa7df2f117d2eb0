import sharedEn from './en.json' with { type: 'json' }
import insightsEn from './insights/en.json' with { type: 'json' }
import insightsZh from './insights/zh.json' with { type: 'json' }
import judgeEn from './judge/en.json' with { type: 'json' }
import judgeZh from './judge/zh.json' with { type: 'json' }
import pageEn from './page/en.json' with { type: 'json' }
import pageZh from './page/zh.json' with { type: 'json' }
import settingsEn from './settings/en.json' with { type: 'json' }
import settingsZh from './settings/zh.json' with { type: 'json' }
import storeEn from './store/en.json' with { type: 'json' }
import storeZh from './store/zh.json' with { type: 'json' }
import { type KeyOf, type Language, translator, type Translator } from './translator.ts'
import workEn from './work/en.json' with { type: 'json' }
import workZh from './work/zh.json' with { type: 'json' }
import sharedZh from './zh.json' with { type: 'json' }

// The page's words, a folder for each subject. The host reads `meta` from en.json and zh.json here.

const en = { ...sharedEn, ...judgeEn, ...workEn, ...storeEn, ...pageEn, ...settingsEn, ...insightsEn }
const zh: typeof en = { ...sharedZh, ...judgeZh, ...workZh, ...storeZh, ...pageZh, ...settingsZh, ...insightsZh }

export const dictionaries = { en, zh }

export type Key = KeyOf<typeof en>
export type Translate = Translator<Key>

export const wordsIn = (language: Language): Translate => translator(language, dictionaries[language])
