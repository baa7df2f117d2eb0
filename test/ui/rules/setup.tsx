import { screen } from '@testing-library/react'
import type { ReactNode } from 'react'
import { onTestFinished } from 'vitest'
import { sessionId } from '../backend.ts'
import { renderInApp, type Setup } from '../render.tsx'
import { settingsBackend } from '../settings/panel.tsx'

export const button = (name: string | RegExp) => screen.getByRole<HTMLButtonElement>('button', { name })
export const field = (name: string | RegExp) =>
  screen.getByLabelText<HTMLInputElement>(name, { selector: 'input, select' })

/** Renders a surface that saves settings, with the server's own checks behind the fake network. */
export async function renderSaving(
  view: ReactNode,
  { config = {}, saved = {}, routes, ...setup }: Setup & { config?: object; saved?: object } = {},
) {
  onTestFinished(() => sessionStorage.clear())
  const server = settingsBackend(config, saved)
  const quiet = {
    'GET rules/fired': () => ({ fired: {} }),
    'GET overview': () => ({ timeZone: 'UTC', days: [], totals: [] }),
    'GET models': () => ({ models: [], current: null }),
    'POST rules/try': () => ({ tried: 0, changed: [], obstacle: null }),
  }
  const tools = await renderInApp(view, { ...setup, sessionId, routes: { ...server.routes, ...quiet, ...routes } })
  return { ...tools, server }
}
