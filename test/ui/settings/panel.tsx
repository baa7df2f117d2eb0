import { act, screen, waitFor, within } from '@testing-library/react'
import { useState } from 'react'
import { expect, onTestFinished } from 'vitest'
import { defaults } from '../../../server/contract/settings.ts'
import { editSaved } from '../../../server/store/settings/edit.ts'
import { applyLayer, flatten } from '../../../server/store/settings/layer.ts'
import { doubtsAbout } from '../../../server/store/settings/problems.ts'
import { SettingsPanel } from '../../../ui/settings/SettingsPanel.tsx'
import { Unsaved } from '../../../ui/settings/Unsaved.tsx'
import { sessionId } from '../backend.ts'
import { flash, noEfforts, topOnly } from '../fixtures.ts'
import { fail, type Routes } from '../network.ts'
import { renderInApp, type Setup } from '../render.tsx'

interface PanelSetup extends Setup {
  config?: object
  saved?: object
  /** As a page of the host's Settings, which has no session. */
  asPage?: boolean
}

const available = { providers: [flash.provider, topOnly.provider], efforts: [] }

/** The far side of the `settings` route: the server's own rules, with a variable for the file. */
export function settingsBackend(config: object = {}, initial: object = {}) {
  const { settings: base, problems: inConfig } = applyLayer(defaults, flatten(config), 'config')
  let saved = flatten(initial)
  function view() {
    const { settings, values, problems } = applyLayer(base, saved, 'saved')
    return {
      settings,
      base,
      saved: [...saved.keys()],
      problems: [...inConfig, ...problems, ...doubtsAbout(values, 'saved', available)],
    }
  }
  function change(keys: object) {
    try {
      saved = editSaved(base, saved, flatten(keys), available)
      return view()
    } catch ({ message, problems }) {
      return fail(400, { error: message, problems })
    }
  }
  const routes: Routes = { 'GET settings': view, 'POST settings': ({ body }) => change(body) }
  return { routes, change, saved: () => Object.fromEntries(saved) }
}

export const textbox = (name: string) => screen.getByRole<HTMLInputElement>('textbox', { name })
export const toggle = (name: string) => screen.getByRole<HTMLInputElement>('switch', { name })
export const tab = (name: string) => screen.getByRole('tab', { name: new RegExp(`^${name}`) })
export const button = (name: string | RegExp) => screen.getByRole<HTMLButtonElement>('button', { name })
export const radio = (group: string, name: string | RegExp) =>
  within(screen.getByRole('radiogroup', { name: group })).getByRole<HTMLInputElement>('radio', { name })
export const alertText = async () => (await screen.findByRole('alert')).textContent
/** Delivers a held reply and lets the panel take it in. */
export const deliver = (release: () => void) =>
  act(async () => {
    release()
    await new Promise((resolve) => setTimeout(resolve, 30))
  })

export async function renderPanel({ config = {}, saved = {}, asPage, routes, ...setup }: PanelSetup = {}) {
  const server = settingsBackend(config, saved)
  const session = asPage ? undefined : sessionId
  function Closable() {
    const [isOpen, setOpen] = useState(true)
    return (
      <>
        <button onClick={() => setOpen(!isOpen)}>Open or close</button>
        {isOpen && <SettingsPanel sessionId={session} />}
        <Unsaved />
      </>
    )
  }
  const catalog = { models: [topOnly, noEfforts, flash], current: flash, ownEffort: 'high' }
  const all = { ...server.routes, 'GET models': () => catalog, ...routes }
  const tools = await renderInApp(<Closable />, { ...setup, sessionId: session, routes: all })
  const { user } = tools
  onTestFinished(() => sessionStorage.clear())
  if (!routes?.['GET settings']) await screen.findAllByRole('switch')
  return {
    ...tools,
    server,
    expectSaved: (values: object) => waitFor(() => expect(server.saved()).toEqual(values)),
    refocus: () => act(async () => void window.dispatchEvent(new Event('focus'))),
    async unfold(title: string) {
      await user.click(tab('Advanced'))
      const summary = screen.getByText(title, { selector: 'summary b' })
      await user.click(summary)
      await waitFor(() => expect(summary.closest('details')!.children.length).toBeGreaterThan(1))
    },
    /** Replaces a field's text and leaves the field. */
    async enter(name: string, text: string) {
      await user.clear(textbox(name))
      if (text) await user.paste(text)
      await user.tab()
    },
  }
}
