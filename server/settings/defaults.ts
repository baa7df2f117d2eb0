import type { Settings } from '../contract/settings.ts'
import type { JudgeOptions } from '../judge/types.ts'

export { defaults } from '../contract/settings.ts'

export const judgeOptions = (settings: Settings): JudgeOptions => ({ ...settings, ...settings.judge })
