import { act, cleanup, configure, render, waitFor } from '@testing-library/react'
import { userEvent } from '@testing-library/user-event'
import type { ReactNode } from 'react'
import { expect, onTestFinished, vi } from 'vitest'
import { createApp } from '../../ui/app.ts'
import { Root } from '../../ui/Root.tsx'
import { type Facts, fakeBackend } from './backend.ts'
import { fakeNetwork, type Routes } from './network.ts'

configure({ asyncUtilTimeout: 15_000 })

export interface Setup {
  routes?: Routes
  facts?: Partial<Facts>
  /** The host's language; English unless given. */
  language?: 'en' | 'zh'
}

/** Everything but the view: a fake network with a backend behind it, cleaned up after the test. */
export function prepare({ routes, facts }: Setup) {
  vi.stubGlobal('IS_REACT_ACT_ENVIRONMENT', true)
  Element.prototype.scrollIntoView = () => {}
  vi.stubGlobal('matchMedia', () => Object.assign(new EventTarget(), { matches: false }))
  // jsdom hides popovers, and has no way to show one.
  HTMLElement.prototype.showPopover = function () {
    this.style.display = 'flex'
  }
  const backend = fakeBackend(facts)
  const network = fakeNetwork({ ...backend.routes, ...routes })
  onTestFinished(() => {
    cleanup()
    localStorage.clear()
    vi.useRealTimers()
    vi.unstubAllGlobals()
  })
  return { ...network, backend: backend.routes, facts: backend.facts, user: userEvent.setup() }
}

/** Renders one component with the real store and the real words. */
export async function renderInApp(view: ReactNode, setup: Setup & { sessionId?: string } = {}) {
  const tools = prepare(setup)
  const app = createApp()
  onTestFinished(app.dispose)
  app.store.setState({ hostLanguage: setup.language ?? 'en' })
  const rendered = await act(async () =>
    render(
      <Root app={app} sessionId={setup.sessionId}>
        {view}
      </Root>,
    ),
  )
  await waitFor(() => expect(rendered.container.firstChild).not.toBeNull())
  return { ...tools, app, container: rendered.container }
}

/** Stops the clock; the returned function moves it on and lets replies arrive. */
export function stopClock() {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'Date'] })
  return (ms: number) => act(async () => void (await vi.advanceTimersByTimeAsync(ms)))
}
