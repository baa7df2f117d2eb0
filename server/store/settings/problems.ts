import { wordsIn } from '../../../locale/index.ts'
import { describeProblem } from '../../../locale/store/problems.ts'
import { rankOf } from '../../contract/efforts.ts'
import type { Problem } from '../../contract/settings.ts'
import { tiers } from '../../contract/tiers.ts'
import { fold } from '../../contract/values.ts'
import { maskSecrets } from '../../judge/text/secrets.ts'

/** What this host has. */
export interface Available {
  providers: string[]
  efforts: string[]
}

type Facts = Omit<Problem, 'expected' | 'received' | 'message'> & { expected?: string }

/** Masked, because people paste stderr into bug reports. */
export const shown = (value: unknown) => maskSecrets((JSON.stringify(value) ?? 'empty').slice(0, 2000)).slice(0, 80)

export function problem(facts: Facts, value: unknown): Problem {
  const told = { expected: '', ...facts, received: shown(value) }
  return { ...told, message: `${told.key} has ${told.received}. ${describeProblem(wordsIn('en'), told)}` }
}

/** A value that would be a thousand times too small if YAML had read `32.000`. */
const SUSPECT_BELOW = { freeSwitchTokens: 1000, longThreshold: 10 }

/** Values that are well-formed and probably mistaken. They stay in force: another profile may have that provider. */
export function doubtsAbout(values: Map<string, unknown>, origin: Problem['origin'], available?: Available): Problem[] {
  const unknownIn = (key: string, code: string, known: string[]) =>
    ((values.get(key) ?? []) as string[])
      .filter((name) => !known.map(fold).includes(fold(name)) && !(code === 'effort' && rankOf(name) !== undefined))
      .map((name) => problem({ key, origin, code, expected: known.join(', ') }, name))
  const efforts = [...new Set([...tiers, ...(available?.efforts ?? [])])]
  const tiny = Object.entries(SUSPECT_BELOW).filter(([key, limit]) => (Number(values.get(key)) || limit) < limit)
  return [
    ...(available?.providers.length ? unknownIn('providers', 'provider', available.providers) : []),
    ...(available ? tiers.flatMap((tier) => unknownIn(`efforts.${tier}`, 'effort', efforts)) : []),
    ...(origin === 'config' ? tiny.map(([key]) => problem({ key, origin, code: 'thousands' }, values.get(key))) : []),
  ]
}
