import { cleanup, screen, waitFor } from '@testing-library/react'
import { expect, it } from 'vitest'
import { presets } from '../../../server/contract/presets.ts'
import { Welcome } from '../../../ui/welcome/Welcome.tsx'
import { sessionId } from '../backend.ts'
import { makeRow, makeView, noEfforts } from '../fixtures.ts'
import { renderInApp, type Setup } from '../render.tsx'
import { button, deliver, radio, settingsBackend } from '../settings/panel.tsx'

async function renderWelcome(setup: Setup = {}) {
  const server = settingsBackend()
  const tools = await renderInApp(<Welcome sessionId={sessionId} />, { ...setup, sessionId, routes: server.routes })
  await deliver(() => {})
  return { ...tools, server }
}

const note = () => screen.queryByRole('region')

it.each([
  ['en', /your bill may rise.*your own effort \(low\)/],
  ['zh', /费用可能会增加.*你设置的「低」/],
] as const)("says that the bill may rise, and compares with the user's own effort, in %s", async (language, words) => {
  await renderWelcome({ language, facts: { view: makeView({ ownEffort: 'low' }) } })
  expect((await screen.findByRole('region')).textContent).toMatch(words)
})

it('saves a preset at once, and stays away after "Got it"', async () => {
  const { user, server } = await renderWelcome()
  await screen.findByRole('region')
  await user.click(radio('Preset', /^Best answers/))
  await waitFor(() => expect(server.change({}).settings).toMatchObject(presets.best.settings))
  await user.click(button('Got it'))
  expect(note()).toBeNull()
  cleanup()
  const { sent } = await renderWelcome()
  expect([note(), sent('GET settings')]).toEqual([null, []])
})

it.each([
  { mode: 'manual' as const },
  { view: makeView({ source: 'off' }) },
  { view: makeView({ model: noEfforts }) },
  { rows: [makeRow()] },
])('stays out of a conversation, and away while no effort is chosen automatically: case %#', async (facts) => {
  await renderWelcome({ facts })
  expect(note()).toBeNull()
})
