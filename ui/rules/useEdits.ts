import { useRef, useState } from 'react'
import type { SettingsReply } from '../../server/contract/routes.ts'
import { describeFailure, type Failure, get } from '../api.ts'
import { useActions, useT } from '../app.ts'
import { describeEntry } from './describe.ts'
import { applyEdit, type Edit } from './entries.ts'

/** A change to the settings, worked out from what is saved when its turn comes. */
export type Plan = (saved: SettingsReply) => { changes: Record<string, unknown>; undo: Plan }

const planOf =
  (edit: Edit): Plan =>
  (saved) => {
    const { changes, undo } = applyEdit(saved, edit)
    return { changes, undo: planOf(undo) }
  }

export type Edits = ReturnType<typeof useEdits>

/** Saves changes in order, and keeps what became of the last: its message with Undo, or why it failed. */
export function useEdits() {
  const t = useT()
  const { saveSettings } = useActions()
  const [done, setDone] = useState<{ message: string; undo: Plan } | null>(null)
  const [failure, setFailure] = useState<Failure | null>(null)
  const pending = useRef<{ message: string | null; result: Promise<boolean> } | null>(null)

  async function run(plan: Plan, message: string | null): Promise<boolean> {
    // A list is saved whole, so start from the newest: another browser may have added to it.
    const saved = await get<SettingsReply>('settings')
    const change = saved.ok ? plan(saved.value) : null
    const reply = change ? await saveSettings(change.changes) : saved
    setFailure(reply.ok ? null : reply)
    if (reply.ok) setDone(message && change ? { message, undo: change.undo } : null)
    return reply.ok
  }

  function save(plan: Plan, message: string | null): Promise<boolean> {
    // A double click must not save twice: the second save changes nothing, so its Undo would do nothing either.
    if (pending.current?.message === message) return pending.current.result
    const result = Promise.resolve(pending.current?.result).then(() => run(plan, message))
    pending.current = { message, result }
    return result.finally(() => pending.current?.result === result && (pending.current = null))
  }

  const saveEntry = (edit: Edit) =>
    save(
      planOf(edit),
      t(edit.to ? 'rules.saved' : 'rules.deleted', { rule: describeEntry(t, (edit.to ?? edit.from)!) }),
    )

  return {
    save,
    saveEntry,
    message: done?.message,
    undo: () => void (done && save(done.undo, null)),
    error: failure && t('rules.notSaved', { cause: describeFailure(t, failure) }),
    clearError: () => setFailure(null),
  }
}
