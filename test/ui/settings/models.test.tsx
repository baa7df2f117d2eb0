import { screen, waitFor } from '@testing-library/react'
import { expect, it } from 'vitest'
import { sessionId } from '../backend.ts'
import { flash, topOnly } from '../fixtures.ts'
import { hostPage } from '../network.ts'
import { alertText, button, renderPanel } from './panel.tsx'

const rows = () =>
  [...document.querySelectorAll('tbody tr')].map((row) =>
    [...row.children].map((cell) => cell.textContent.replace(/\s+/g, ' ').trim()),
  )
const names = () => rows().map(([name]) => name.split(' ')[0])
const offering = (models: object[], current?: object) => ({ 'GET models': () => ({ models, current }) })
const many = Array.from({ length: 500 }, (_, i) => ({ ...topOnly, model: `m${i}`, name: `Model-${i}` }))

it("shows what each tier becomes, on the session's model, with the others one click away", async () => {
  const { sent, user } = await renderPanel()
  await screen.findByRole('table')
  expect(sent('GET models')[0].query).toEqual({ session: sessionId })
  expect(names()).toEqual([flash.name])
  await user.click(button('All 3 models'))
  expect(rows()).toEqual([
    ['DeepSeek-V4-Flash Current deepseek-official · off, low, high, max', 'low', 'high', 'max'],
    ['Top only other · xhigh, max', 'xhigh ↑ raised', 'xhigh ↑ raised', 'max'],
    ['Plain other', 'Declares no efforts'],
  ])
})

it('marks a capped tier, and a provider that is left alone', async () => {
  const capped = { ...flash, tiers: { ...flash.tiers, max: { effort: 'high', mapping: 'capped' } } }
  const { user } = await renderPanel({
    saved: { providers: ['DeepSeek-Official'] },
    routes: offering([capped, topOnly]),
  })
  await user.click(await screen.findByRole('button', { name: 'All 2 models' }))
  expect(rows().map((row) => row.at(-1))).toEqual(['high ↓ capped', 'Provider not adjusted'])
})

it('draws 500 models a page at a time, and searches all of them', async () => {
  const { user } = await renderPanel({ routes: offering(many, many[499]) })
  await user.click(await screen.findByRole('button', { name: 'All 500 models' }))
  expect([names().length, names()[0]]).toEqual([20, 'Model-499'])
  await user.click(button('Show more (480 left)'))
  expect(names()).toHaveLength(40)
  await user.type(screen.getByLabelText('Search models'), 'ＯＴＨＥＲ／ｍ３２１　')
  expect(names()).toEqual(['Model-321'])
  await user.keyboard('zz')
  expect(screen.queryByText(/No model matches/)).not.toBeNull()
})

it('says where to add a model when there is none', async () => {
  await renderPanel({ routes: offering([]) })
  expect((await screen.findByText(/No models yet/)).textContent).toContain('Settings, Models')
})

it('offers to retry when the models cannot be read', async () => {
  const { user, routes } = await renderPanel({ routes: { 'GET models': hostPage } })
  expect(await alertText()).toContain('not answering')
  Object.assign(routes, offering([flash]))
  await user.click(button('Retry'))
  await waitFor(() => expect(names()).toEqual([flash.name]))
})

it('marks levels that are the same request, and one that the provider refused', async () => {
  const tiers = { ...flash.tiers, max: { effort: 'high', mapping: 'capped' } }
  await renderPanel({ routes: offering([{ ...flash, tiers, sameOnWire: [['high', 'low']], refused: ['max'] }]) })
  await screen.findByRole('table')
  const [[about, ...cells]] = rows()
  expect(about).toContain('The same request: high = low Refused by the provider: max')
  expect(cells).toEqual(['low', 'high same as low', 'high same as low'])
})
