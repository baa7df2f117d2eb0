import { act, render, screen, waitFor, within } from '@testing-library/react'
import { type ComponentType, Profiler } from 'react'
import { expect, onTestFinished, vi } from 'vitest'
import { createStore, useStore } from 'zustand'
import { apply } from '../../ui/index.tsx'
import { sessionId } from './backend.ts'
import { prepare, type Setup } from './render.tsx'

interface HostSetup extends Omit<Setup, 'language'> {
  language?: string
  /** A 0.1 host, which keeps the transcript in `useSession` and lacks some services. */
  isOld?: boolean
  /** The turns that have a reply in the transcript. */
  replies?: number[]
}

/** The host's side of the browser API, as far as the plugin uses it. */
export function fakeContext(language = 'en', isOld = false) {
  const slots = new Map<string, { options: any; View: ComponentType<any> }>()
  const disposers: (() => void)[] = []
  const locale = { active: language, changed() {} }
  const chip = createStore(() => ({ status: 'ready', current: { provider: 'p', model: 'm', reasoningEffort: 'high' } }))
  const reloadChip = vi.fn(async () => {})
  const execute = vi.fn(async (): Promise<any> => ({ ok: true, value: { result: { kind: 'success' } } }))
  const lacking = isOld ? ['remote.session', 'shortcuts'] : []
  const scopeWith = (granted: string[]) => ({
    effect: (start) => disposers.push(start()),
    inject: (needed, start) => needed.some((name) => lacking.includes(name)) || start(scopeWith(needed)),
    on: (_, listener) => (locale.changed = listener),
    get: () => ({
      directoryFor() {
        if (!isOld && !granted.includes('remote.session')) throw new Error('remote.session without inject')
        return { load: reloadChip, store: { subscribe: chip.subscribe, getSnapshot: chip.getState } }
      },
      ...(!isOld && { resolveDraftAttachments: (ids) => ids.map((kind) => ({ kind })) }),
    }),
    remote: granted.includes('remote.commands') && { commands: { execute } },
    shortcuts: { registerFixed: () => () => {} },
    locale: { getSnapshot: () => locale },
    slots: {
      inject: (_, fill) => disposers.push(fill()),
      register(options, View) {
        slots.set(options.name, { options, View })
        return () => slots.delete(options.name)
      },
    },
  })
  const dispose = () => disposers.splice(0).forEach((undo) => undo())
  onTestFinished(dispose)
  return { ctx: scopeWith([]), slots, locale, chip, reloadChip, execute, dispose }
}

const capsule = () => screen.getByRole('button', { name: /^(Auto Effort: |自动思考强度：)/ })
const label = () => capsule().textContent
const group = (name: string) => within(screen.getByRole('radiogroup', { name }))

/** Loads the whole plugin and draws its capsule, and what it puts under replies, as the host would. */
export async function renderPlugin({ isOld, replies = [], language, ...setup }: HostSetup = {}) {
  const tools = prepare(setup)
  const context = fakeContext(language, isOld)
  const nodes: any[] = replies.map((turn) => ({ kind: 'assistant', seq: turn, turn, messageId: `m${turn}` }))
  const transcript = { nodes, partial: null as any, turnEnds: new Map() }
  const live = createStore(() => ({ draft: '', queue: [], running: false, ...transcript }) as any)
  const useLive = (select) => useStore(live, select)
  const useSession = (select) => useLive(({ running }) => select({ running }))
  const useChat = (select) => useLive((legacy) => select({ legacy }))
  const hooks = { useInput: useLive, useSession: useLive, ...(!isOld && { useSession, useChat }) }

  apply(context.ctx)
  const Capsule = context.slots.get('conversation.input.right')!.View
  const Actions = context.slots.get('conversation.chat.assistant-actions')!.View
  const replyRenders = vi.fn()
  const page = (id: string) => (
    <>
      <Profiler id="replies" onRender={replyRenders}>
        {nodes.map(({ messageId }) => (
          <Actions key={messageId} sessionId={id} messageId={messageId} {...hooks} />
        ))}
      </Profiler>
      <div data-composer-card>
        <textarea aria-label="Message" />
        <Capsule sessionId={id} {...hooks} />
      </div>
    </>
  )
  const { rerender } = render(page(sessionId))
  await waitFor(() => expect(label()).not.toBe('…'))

  return {
    ...tools,
    ...context,
    capsule,
    label,
    replyRenders,
    shows: (text: string) => waitFor(() => expect(label()).toBe(text)),
    tooltip: () => [...screen.getByRole('tooltip').children].map((line) => line.textContent.trim()),
    /** The note above the composer, or the status under the picker. */
    status: () => screen.getAllByRole('status')[0].textContent,
    press: async (name: string | RegExp) => tools.user.click(await screen.findByRole('button', { name })),
    radio: (scope: string, name: string | RegExp) => group(scope).getByRole('radio', { name }),
    checked: (scope: string) => group(scope).queryByRole('radio', { checked: true })?.textContent,
    posted: () => tools.sent('POST mode').map(({ body }) => ({ ...body, session: undefined })),
    type: (draft: string) => act(() => live.setState({ draft })),
    /** Changes what the host knows of the session. */
    host: (change: object) => act(() => live.setState(change)),
    refocus: () => act(async () => void window.dispatchEvent(new Event('focus'))),
    switchTo: (id: string) => rerender(page(id)),
    async open() {
      await tools.user.click(screen.getByRole('button', { name: /options and history|选项与记录/ }))
      return screen.findByRole('dialog')
    },
  }
}

export const networkDown = () => {
  throw new TypeError('Failed to fetch')
}
