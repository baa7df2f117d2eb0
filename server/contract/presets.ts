import figures from './preset-figures.json' with { type: 'json' }
import type { Settings } from './settings.ts'
import type { Tier } from './tiers.ts'

export const presetNames = ['saver', 'balanced', 'best'] as const
export type PresetName = (typeof presetNames)[number]

type PresetSettings = Pick<Settings, 'floor' | 'ceiling' | 'switching' | 'secondOpinion'>

export interface Preset {
  settings: PresetSettings
  /** As shares of always sending that tier: 1 is the same. `npm run bench:cost -- --write` updates them. */
  against: Record<Tier, { cost: number; output: number }>
}

export const presets: Record<PresetName, Preset> = {
  saver: {
    settings: { floor: 'low', ceiling: 'high', switching: 'thrifty', secondOpinion: 'off' },
    against: figures.saver,
  },
  balanced: {
    settings: { floor: 'low', ceiling: 'max', switching: 'balanced', secondOpinion: 'off' },
    against: figures.balanced,
  },
  best: {
    settings: { floor: 'low', ceiling: 'max', switching: 'balanced', secondOpinion: 'always' },
    against: figures.best,
  },
}

/** The preset that these settings amount to; null when they are the user's own mix. */
export function presetOf(settings: PresetSettings): PresetName | null {
  const matches = (name: PresetName) =>
    Object.entries(presets[name].settings).every(([key, value]) => settings[key as keyof PresetSettings] === value)
  return presetNames.find(matches) ?? null
}
