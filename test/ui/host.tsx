import { act, render, screen } from '@testing-library/react'
import { type ComponentType, Profiler } from 'react'
import { onTestFinished, vi } from 'vitest'
import { createStore, useStore } from 'zustand'
import { apply } from '../../ui/index.tsx'
import { sessionId } from './backend.ts'
import { prepare, type Setup } from './render.tsx'

interface HostSetup extends Setup {
  /** A 0.2 host, which keeps the transcript in `useChat`. */
  newer?: boolean
  firstUse?: boolean
  /** The turns that have a reply in the transcript. */
  replies?: number[]
}

/** The host's side of the browser API, as far as the plugin uses it. */
export function fakeContext(language = 'en') {
  const slots = new Map<string, { options: any; View: ComponentType<any> }>()
  const disposers: (() => void)[] = []
  const locale = { active: language, changed() {} }
  const chip = createStore(() => ({ status: 'ready', current: { provider: 'p', model: 'm', reasoningEffort: 'high' } }))
  const reloadChip = vi.fn(async () => {})
  const ctx = {
    effect: (start) => disposers.push(start()),
    on: (_, listener) => (locale.changed = listener),
    get: () => ({
      directoryFor: () => ({ load: reloadChip, store: { subscribe: chip.subscribe, getSnapshot: chip.getState } }),
    }),
    locale: { getSnapshot: () => locale },
    slots: {
      inject: (_, fill) => disposers.push(fill()),
      register(options, View) {
        slots.set(options.name, { options, View })
        return () => slots.delete(options.name)
      },
    },
  }
  const dispose = () => disposers.splice(0).forEach((undo) => undo())
  onTestFinished(dispose)
  return { ctx, slots, locale, chip, reloadChip, dispose }
}

/** Loads the whole plugin and draws its capsule, and its badges, as the host would. */
export async function renderPlugin({ newer, firstUse, replies = [], ...setup }: HostSetup = {}) {
  const tools = prepare(setup)
  const context = fakeContext(setup.language)
  localStorage.clear()
  if (!firstUse) localStorage.setItem('dsh-auto-effort:introduced', 'yes')
  const nodes: any[] = replies.map((turn) => ({ kind: 'assistant', seq: turn, turn, messageId: `m${turn}` }))
  const live = createStore(() => ({ draft: '', running: false, nodes, partial: null as any, turnEnds: new Map() }))
  const useLive = (select) => useStore(live, select)
  const useNewerSession = (select) => useLive(({ running }) => select({ running }))
  const useChat = (select) => useLive((legacy) => select({ legacy }))
  const hooks = { useInput: useLive, useSession: useLive, ...(newer && { useSession: useNewerSession, useChat }) }

  apply(context.ctx)
  const Capsule = context.slots.get('conversation.input.right')!.View
  const Badge = context.slots.get('conversation.chat.assistant-actions')!.View
  const badgeRenders = vi.fn()
  const page = (id: string) => (
    <>
      <Profiler id="badges" onRender={badgeRenders}>
        {nodes.map(({ messageId }) => (
          <Badge key={messageId} sessionId={id} messageId={messageId} {...hooks} />
        ))}
      </Profiler>
      <Capsule sessionId={id} {...hooks} />
    </>
  )
  const { rerender } = render(page(sessionId))
  const capsule = () => document.querySelector<HTMLElement>('.ae-capsule-main')!
  const label = () => capsule()?.textContent
  await screen.findByText((_, element) => element === capsule() && label() !== '…')

  return {
    ...tools,
    ...context,
    capsule,
    label,
    badgeRenders,
    tooltip: () => [...screen.getByRole('tooltip', { hidden: true }).children].map((line) => line.textContent),
    type: (draft: string) => act(() => live.setState({ draft })),
    /** Changes what the host knows of the session. */
    host: (change: Partial<ReturnType<typeof live.getState>>) => act(() => live.setState(change)),
    refocus: () => act(async () => void window.dispatchEvent(new Event('focus'))),
    switchTo: (id: string) => rerender(page(id)),
    async open() {
      await tools.user.click(document.querySelector('.ae-capsule-more')!)
      return screen.findByRole('dialog')
    },
  }
}
