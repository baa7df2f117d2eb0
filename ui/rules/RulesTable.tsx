import { type ReactNode, useId, useRef } from 'react'
import { flushSync } from 'react-dom'
import { describeRule } from '../../locale/explain.ts'
import type { Fired } from '../../server/contract/insights.ts'
import { useT } from '../app.ts'
import { Button, IconButton } from '../shared/Button.tsx'
import text from '../shared/text.module.css'
import { useRoute, useSettingsReply } from '../store/hooks.ts'
import { describeEffect, describeEntry } from './describe.ts'
import { entriesIn, type Entry, isFromConfig, keyOf, unusedEntries } from './entries.ts'
import { Outcome } from './Outcome.tsx'
import { type Draft, draftOf, RuleEditor } from './RuleEditor.tsx'
import css from './rules.module.css'
import { useDraft } from './useDraft.ts'
import { useEdits } from './useEdits.ts'

interface RowProps {
  entry: Entry
  note: string | false
  fired: ReactNode
  state?: 'editing' | 'unused' | undefined
  children: ReactNode
}

function EntryRow({ entry, note, fired, state, children }: RowProps) {
  const t = useT()
  const scope = describeRule(t, { ...entry, words: undefined })
  return (
    <tr data-state={state}>
      <th scope="row">
        <span className={css.words}>
          {entry.words?.map((word) => (
            <mark key={word}>{word}</mark>
          ))}
          {scope && <span>{scope}</span>}
          {note && <small>{note}</small>}
        </span>
      </th>
      <td>{describeEffect(t, entry)}</td>
      <td>{fired}</td>
      <td>{children}</td>
    </tr>
  )
}

/** The rules and the keyword settings, from the config and the panel alike. */
export function RulesTable() {
  const [t, id, edits] = [useT(), useId(), useEdits()]
  const section = useRef<HTMLElement>(null)
  const [draft, setDraft] = useDraft<Draft>('rule')
  const reply = useSettingsReply().value
  const [entries, unused] = reply ? [entriesIn(reply.settings), unusedEntries(reply)] : [[], []]
  const fired = useRoute<Fired>(entries.length > 0 ? 'rules/fired' : null).value?.fired
  if (!reply) return null

  // Opening another entry would throw away what was typed.
  const hasTyped = draft !== null && JSON.stringify(draft) !== JSON.stringify(draftOf(draft.from))
  const isEditing = (entry: Entry) => draft?.from !== undefined && keyOf(draft.from) === keyOf(entry)

  function change(next: Draft | null) {
    edits.clearError()
    setDraft(next)
  }

  function open(entry?: Entry) {
    flushSync(() => change(draftOf(entry)))
    section.current?.querySelector('input')?.focus()
  }

  function close() {
    section.current?.focus({ preventScroll: true })
    change(null)
  }

  return (
    <section ref={section} className={css.rules} aria-labelledby={id} tabIndex={-1}>
      <header>
        <div>
          <h3 id={id}>{t('rules.title')}</h3>
          <p className={text.hint}>{t(entries.length > 0 ? 'rules.hint' : 'rules.empty')}</p>
        </div>
        <Button variant="outline" icon="plus" disabled={hasTyped} onClick={() => open()}>
          {t('rules.add')}
        </Button>
      </header>
      {entries.length + unused.length > 0 && (
        <table aria-labelledby={id}>
          <thead>
            <tr>
              <th>{t('rules.when')}</th>
              <th>{t('rules.then')}</th>
              <th title={t('rules.firedHint')}>{t('rules.fired')}</th>
              <th>
                <span className={text.unseen}>{t('rules.actions')}</span>
              </th>
            </tr>
          </thead>
          <tbody>
            {entries.map((entry) => {
              const rule = describeEntry(t, entry)
              return (
                <EntryRow
                  key={keyOf(entry)}
                  entry={entry}
                  note={isFromConfig(entry, reply) && t('rules.fromConfig')}
                  fired={fired ? t('rules.times', { count: fired[keyOf(entry)] ?? 0 }) : '–'}
                  state={isEditing(entry) ? 'editing' : undefined}
                >
                  <IconButton
                    icon="edit"
                    label={t('rules.edit', { rule })}
                    disabled={hasTyped}
                    onClick={() => open(entry)}
                  />
                  <IconButton
                    icon="trash"
                    label={t('rules.delete', { rule })}
                    disabled={isEditing(entry)}
                    onClick={() => edits.saveEntry({ from: entry })}
                  />
                </EntryRow>
              )
            })}
            {unused.map((entry) => (
              <EntryRow key={`unused ${keyOf(entry)}`} entry={entry} note={t('rules.unused')} fired="–" state="unused">
                <IconButton
                  icon="plus"
                  label={t('rules.use', { rule: describeEntry(t, entry) })}
                  onClick={() => edits.saveEntry({ to: entry })}
                />
              </EntryRow>
            ))}
          </tbody>
        </table>
      )}
      {draft && (
        <RuleEditor
          draft={draft}
          onChange={change}
          onCancel={close}
          onSave={async (to) => (await edits.saveEntry({ from: draft.from, to })) && close()}
        />
      )}
      <Outcome edits={edits} />
    </section>
  )
}
