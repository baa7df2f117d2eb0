import type { ComponentType } from 'react'
import type { ModelView } from '../../server/http/wire.ts'
import { tiers } from '../shared/tiers.ts'
import { Choice, Text, Toggle } from './controls.tsx'
import { Mode } from './Mode.tsx'
import { Providers } from './Providers.tsx'
import { RemoteAddress } from './RemoteJudge.tsx'
import { SubagentTools } from './SubagentTools.tsx'

interface ControlProps {
  name: string
  models?: ModelView[]
}

/** Each setting's control, by its dotted key, in the order shown. */
export type Group = Record<string, ComponentType<ControlProps>>

const List = ({ name }: ControlProps) => <Text name={name} list />
const WideText = ({ name }: ControlProps) => <Text name={name} wide />
const Subagents = ({ name }: ControlProps) => <Toggle name={name} on="auto" off="off" />
const oneOf =
  (among: string[], wide?: boolean) =>
  ({ name }: ControlProps) => <Choice name={name} among={among} wide={wide} />

export const limits: Group = { enabled: Toggle, floor: Choice, ceiling: Choice }
export const keywords: Group = {
  maxKeywords: List,
  offKeywords: List,
  'judge.hardKeywords': List,
  'judge.broadKeywords': List,
}
export const switching: Group = { switching: oneOf(['eager', 'balanced', 'thrifty'], true) }
export const language: Group = { language: oneOf(['auto', 'zh', 'en']) }

export const advanced: Record<string, Group> = {
  scoring: {
    'judge.scoreHigh': Text,
    'judge.scoreMax': Text,
    'judge.lengthTiers': WideText,
    'judge.judgeMaxChars': Text,
  },
  rules: {
    continuationKeywords: List,
    politenessPrefixes: List,
    longThreshold: Text,
    shortThreshold: Text,
    defaultEffort: oneOf(['auto', ...tiers]),
  },
  orders: { 'efforts.low': List, 'efforts.high': List, 'efforts.max': List, allowOff: Toggle },
  failures: { escalateOnError: Toggle, escalateAfter: Text, escalateTo: oneOf(['next', 'max']) },
  cost: {
    freeSwitchTokens: Text,
    costAware: Toggle,
    peakCap: Choice,
    periodOverride: oneOf(['auto', 'peak', 'offpeak']),
  },
  subagents: { subagents: Subagents, subagentTools: SubagentTools },
  remote: { judgeUrl: RemoteAddress, judgeTimeoutMs: Text },
  scope: { mode: Mode, providers: Providers, respectExplicit: Toggle, global: Toggle, notify: Toggle, log: Toggle },
}

export const hasControl = (key: string): boolean =>
  [limits, keywords, switching, language, ...Object.values(advanced)].some((group) => Object.hasOwn(group, key))

export const Fields = ({ group, models }: { group: Group; models?: ModelView[] }) =>
  Object.entries(group).map(([name, Control]) => <Control key={name} name={name} models={models} />)
