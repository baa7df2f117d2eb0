import type { ComponentType } from 'react'
import { tiers } from '../../server/contract/tiers.ts'
import { Choice, Text, Toggle } from './controls.tsx'
import type { FieldKey, FieldProps } from './Field.tsx'
import { Mode } from './Mode.tsx'
import { Providers } from './Providers.tsx'
import { RemoteAddress } from './RemoteJudge.tsx'
import { SecondOpinion } from './SecondOpinion.tsx'
import { SubagentTools } from './SubagentTools.tsx'

/** Each setting's control, by its dotted key, in the order shown. */
export type Group = Partial<Record<FieldKey, ComponentType<FieldProps>>>

const List = ({ name }: FieldProps) => <Text name={name} list />
const WideText = ({ name }: FieldProps) => <Text name={name} wide />
const Subagents = ({ name }: FieldProps) => <Toggle name={name} on="auto" off="off" />
const oneOf =
  (among: string[], wide?: boolean) =>
  ({ name }: FieldProps) => <Choice name={name} among={among} wide={wide} />

/** The cards of the Advanced tab. */
export const groups = {
  opinion: { secondOpinion: SecondOpinion, judgeTimeoutMs: Text },
  work: { escalateOnGrowth: Toggle, escalateOnError: Toggle, escalateAfter: Text, escalateTo: oneOf(['next', 'max']) },
  cost: {
    switching: oneOf(['eager', 'balanced', 'thrifty'], true),
    freeSwitchTokens: Text,
    costAware: Toggle,
    peakCap: Choice,
  },
  subagents: { subagents: Subagents, subagentTools: SubagentTools },
  scoring: { 'judge.scoreHigh': Text, 'judge.scoreMax': Text, 'judge.judgeMaxChars': Text },
  orders: { 'efforts.low': List, 'efforts.high': List, 'efforts.max': List, allowOff: Toggle },
  remote: { judgeUrl: RemoteAddress },
  scope: { mode: Mode, providers: Providers, respectExplicit: Toggle, notify: Toggle, log: Toggle },
  earlier: {
    politenessPrefixes: List,
    'judge.lengthTiers': WideText,
    longThreshold: Text,
    shortThreshold: Text,
    defaultEffort: oneOf(['auto', ...tiers]),
    periodOverride: oneOf(['auto', 'peak', 'offpeak']),
    global: Toggle,
  },
} satisfies Record<string, Group>

export type GroupName = keyof typeof groups

export const keysOf = (group: Group) => Object.keys(group) as FieldKey[]
export const advancedKeys = Object.values(groups).flatMap(keysOf)
