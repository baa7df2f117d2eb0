import { fireEvent, screen, waitFor } from '@testing-library/react'
import { expect, it } from 'vitest'
import { delayed } from '../network.ts'
import { stopClock } from '../render.tsx'
import { alertText, button, deliver, renderPanel, tab, textbox } from './panel.tsx'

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

it.each([
  ['en', 'Remote judge', 'Test connection', /^The test failed: .*HTTP 401/],
  ['zh', '远程判定', '测试连接', /^测试失败：该服务返回了 HTTP 401 错误。$/],
] as const)('gives the status of a failed test, in %s', async (language, card, test, words) => {
  const routes = { 'POST judge/test': () => ({ ok: false, cause: 'status', status: 401, detail: 'Unauthorized' }) }
  const { user } = await renderPanel({ language, routes, saved: { judgeUrl: 'https://judge.test' } })
  await user.click(screen.getAllByRole('tab')[1])
  await user.click(screen.getByText(card))
  await user.click(await screen.findByRole('button', { name: test }))
  expect(await alertText()).toMatch(words)
})

it.each([
  ['remote', 'Remote judge'],
  ['model', 'Second opinion'],
] as const)('shows on the folded card that the %s is paused, until the pause ends', async (by, card) => {
  const opinion = { by, pausedUntil: Date.now() / 1000 + 60 }
  const { facts } = await renderPanel({ facts: { shared: { opinion } } })
  const pass = stopClock()
  fireEvent.click(tab('Advanced'))
  expect(screen.getByText('Paused').closest('summary')!.textContent).toContain(card)
  facts.shared.opinion = { by, pausedUntil: null }
  await pass(63_000)
  expect(screen.queryByText('Paused')).toBeNull()
})

it('says that a remote judge takes the place of the second opinion', async () => {
  const { unfold } = await renderPanel({ saved: { judgeUrl: 'https://judge.test' } })
  await unfold('Second opinion')
  expect(screen.queryByText(/asked instead of your model/)).not.toBeNull()
})
