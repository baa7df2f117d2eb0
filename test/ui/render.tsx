import { act, cleanup, configure, render } from '@testing-library/react'
import { userEvent } from '@testing-library/user-event'
import type { ReactNode } from 'react'
import { onTestFinished, vi } from 'vitest'
import { createApp } from '../../ui/app.ts'
import { Root } from '../../ui/Root.tsx'
import { type Facts, fakeBackend } from './backend.ts'
import { fakeNetwork, type Routes } from './network.ts'

configure({ asyncUtilTimeout: 15_000 })

export interface Setup {
  routes?: Routes
  facts?: Partial<Facts>
  /** The host's language; English unless given. */
  language?: string
}

/** Everything but the view: a fake network with a backend behind it, cleaned up after the test. */
export function prepare({ routes, facts }: Setup) {
  vi.stubGlobal('IS_REACT_ACT_ENVIRONMENT', true)
  vi.stubGlobal(
    'ResizeObserver',
    class {
      observe() {}
      unobserve() {}
      disconnect() {}
    },
  )
  Element.prototype.scrollIntoView = () => {}
  const backend = fakeBackend(facts)
  const network = fakeNetwork({ ...backend.routes, ...routes })
  onTestFinished(() => {
    cleanup()
    vi.useRealTimers()
    vi.unstubAllGlobals()
  })
  return { ...network, backend: backend.routes, facts: backend.facts, user: userEvent.setup() }
}

/** Renders one component with the real store and the real words. */
export async function renderInApp(view: ReactNode, setup: Setup & { sessionId?: string } = {}) {
  const tools = prepare(setup)
  const app = createApp(() => undefined)
  onTestFinished(app.dispose)
  app.store.getState().followHost(setup.language ?? 'en')
  await app.store.getState().syncWords()
  const rendered = await act(async () =>
    render(
      <Root app={app} sessionId={setup.sessionId}>
        {view}
      </Root>,
    ),
  )
  return { ...tools, app, container: rendered.container }
}

/** Stops the clock; the returned function moves it on and lets replies arrive. */
export function stopClock() {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'Date'] })
  return (ms: number) => act(async () => void (await vi.advanceTimersByTimeAsync(ms)))
}
