import type { SubagentTool } from '../../server/contract/settings.ts'
import { useActions, useT } from '../app.ts'
import { Notice } from '../shared/Notice.tsx'
import { Switch } from '../shared/Switch.tsx'
import { Field } from './Field.tsx'
import { useReply, useValue } from './hooks.ts'
import css from './panel.module.css'
import { textOf } from './values.ts'

const name = 'subagentTools'

const usualPair = Object.entries({ spawn: 'subagent_task', fork: 'subagent_fork' }).map(
  ([provider, toolName]): SubagentTool => ({
    provider,
    toolName,
    reasoningEffort: { allowed: ['low', 'medium', 'high', 'xhigh', 'max'], default: 'medium' },
    maxDepth: 3,
  }),
)

const missingFrom = (rows: SubagentTool[], wanted: SubagentTool[]) =>
  wanted.filter(({ toolName }) => !rows.some((row) => row.toolName === toolName))
const joined = (rows: SubagentTool[], more: SubagentTool[]) => [...rows, ...missingFrom(rows, more)]
const hasPair = (rows: SubagentTool[]) => missingFrom(rows, usualPair).length === 0
const isUsual = (row: SubagentTool) => usualPair.some((usual) => textOf(usual) === textOf(row))

/** Adds and removes only the usual pair. A saved list replaces the config's, so the user's own rows go along. */
export function SubagentTools() {
  const t = useT()
  const { edit } = useActions()
  const rows = useValue(name)
  const configured = useReply().base.subagentTools
  const own = joined(
    configured,
    rows.filter((row) => !isUsual(row)),
  )
  const isOn = hasPair(rows)
  const isFixed = isOn && hasPair(own)
  const turn = (on: boolean) => edit(name, { [name]: on ? joined(own, usualPair) : own })
  const hidden = missingFrom(rows, configured).map(({ toolName }) => toolName)
  return (
    <Field
      name={name}
      renderControl={(field) => <Switch {...field} checked={isOn} disabled={isFixed} onChange={turn} />}
    >
      {rows.map(({ toolName, provider }) => (
        <span className={css.tag} key={toolName}>
          {toolName} · {provider}
        </span>
      ))}
      {isFixed && <Notice>{t('settings.tools.fixed')}</Notice>}
      {hidden.length > 0 && (
        <Notice tone="warning" action={{ label: t('settings.tools.add'), run: () => turn(isOn) }}>
          {t('settings.tools.hidden', { names: textOf(hidden) })}
        </Notice>
      )}
    </Field>
  )
}
