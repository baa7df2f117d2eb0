import { screen, waitFor } from '@testing-library/react'
import { expect, it } from 'vitest'
import { delayed } from '../network.ts'
import { alertText, button, deliver, renderPanel, textbox } from './panel.tsx'

const works = () => ({ ok: true, tier: 'low', ms: 12 })

async function renderRemote(answer = works as () => unknown) {
  const panel = await renderPanel({ routes: { 'POST judge/test': answer } })
  await panel.unfold('Remote judge')
  return panel
}

it('says that messages leave the machine before an address is typed', async () => {
  await renderRemote()
  expect(screen.queryByText(/may leave this machine/)).not.toBeNull()
  expect(button('Test connection').disabled).toBe(true)
})

it.each([
  ['http://judge.test/', true],
  ['ＨＴＴＰ：／／judge.test', true],
  ['http://localhost.judge.test/', true],
  ['http://127.0.0.1:8000/', false],
  ['https://judge.test/', false],
])('warns of plain http before it is saved: %s, %s', async (address, warns) => {
  const { user, server } = await renderRemote()
  await user.click(textbox('Address'))
  await user.paste(address)
  expect(screen.queryByText(/unencrypted/) !== null).toBe(warns)
  expect(server.saved()).toEqual({})
})

it('saves the typed address, then tests it', async () => {
  const { user, routes, server } = await renderRemote()
  const tested = []
  routes['POST judge/test'] = () => tested.push(server.saved().judgeUrl) && works()
  await user.type(textbox('Address'), ' https：//judge.test ')
  await user.click(button('Test connection'))
  await screen.findByText('It works: it answered low in 12 ms.')
  expect(tested).toEqual(['https://judge.test'])
})

it('names the cause of a failed test', async () => {
  const { user, enter } = await renderRemote(() => ({ ok: false, cause: 'bad-reply', detail: 'HTTP 404' }))
  await enter('Address', 'https://judge.test')
  await user.click(button('Test connection'))
  expect(await alertText()).toBe('The test failed: its reply held no valid tier (HTTP 404).')
})

it('tests nothing while the address is refused', async () => {
  const { user, enter, sent } = await renderRemote()
  await enter('Address', 'judge.test')
  await alertText()
  await user.click(button('Test connection'))
  await deliver(() => {})
  expect(sent('POST judge/test')).toEqual([])
})

it("never shows one address's outcome under another", async () => {
  const held = delayed(works)
  const { user, enter, expectSaved } = await renderRemote(held.route)
  await enter('Address', 'https://one.test')
  await user.click(button('Test connection'))
  await waitFor(() => button('Testing…'))
  await enter('Address', 'https://two.test')
  await expectSaved({ judgeUrl: 'https://two.test' })
  await deliver(held.waiting[0])
  expect(screen.queryByText(/It works/)).toBeNull()
})
