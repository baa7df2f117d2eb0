import { cleanup, fireEvent, screen, waitFor, within } from '@testing-library/react'
import { expect, it } from 'vitest'
import { ruleKey } from '../../../server/contract/rules.ts'
import { RulesTable } from '../../../ui/rules/RulesTable.tsx'
import { fail } from '../network.ts'
import { button, field, renderSaving } from './setup.tsx'

const changelog = { words: ['changelog'], tier: 'low' } as const
const payments = { project: 'payments', floor: 'high' } as const
const WORDS = 'Words in the message'

const lines = () =>
  screen.queryAllByRole('rowheader').map((header) =>
    [...header.parentElement!.children]
      .slice(0, 3)
      .map((cell) => cell.textContent)
      .join(' | '),
  )

async function renderTable(setup = {}) {
  const tools = await renderSaving(<RulesTable />, setup)
  await screen.findByRole('heading')
  async function typeRule(words: string) {
    await tools.user.click(button('Add rule'))
    await tools.user.paste(words)
  }
  return { ...tools, typeRule }
}

it('shows rules and keyword settings, where they come from, and how often each fired', async () => {
  const fired = { [ruleKey(payments)]: 12, 'judge.hardKeywords': 1 }
  await renderTable({
    config: { rules: [payments], judge: { hardKeywords: ['对账'] } },
    saved: { continuationKeywords: ['carry on'] },
    routes: { 'GET rules/fired': () => ({ fired }) },
  })
  await waitFor(() =>
    expect(lines()).toEqual([
      'project paymentsfrom the config | at least high | 12×',
      '对账from the config | is a hard topic | 1×',
      'carry on | means “go on” | 0×',
    ]),
  )
})

it("adds a rule by keyboard, keeps the config's, and undoes it", async () => {
  const { user, server } = await renderTable({ config: { rules: [payments] } })
  await user.keyboard('{Tab}{Enter}settlement{Tab}shop{Enter}')
  await waitFor(() =>
    expect(server.saved()).toEqual({ rules: [payments, { words: ['settlement'], project: 'shop', tier: 'max' }] }),
  )
  await screen.findByText('Saved: “settlement”, project shop → send max')
  expect(document.activeElement).toBe(screen.getByRole('region', { name: 'Rules' }))
  await user.click(button('Undo'))
  await waitFor(() => expect(server.saved()).toEqual({}))
})

it.each([
  ['对账，分库、结算；', ['对账', '分库', '结算']],
  ['[对账, sharding]', ['对账', 'sharding']],
  ['"hello, world", race condition, race condition', ['hello, world', 'race condition']],
  ['“你好，世界”，对账', ['你好，世界', '对账']],
  ['none', ['none']],
])('reads the words %s', async (typed, words) => {
  const { user, typeRule, server } = await renderTable()
  await typeRule(typed)
  await user.keyboard('{Enter}')
  await waitFor(() => expect(server.saved()).toEqual({ rules: [{ words, tier: 'max' }] }))
  await user.click(await screen.findByRole('button', { name: 'Undo' }))
  await waitFor(() => expect(server.saved()).toEqual({}))
})

it('keeps keywords that hold a comma whole when their list is edited', async () => {
  const { user, server } = await renderTable({ saved: { maxKeywords: ['stop, drop', '停，别动', '[WIP]'] } })
  await user.click(button(/^Edit/))
  await user.type(field(WORDS), '，outage{Enter}')
  await waitFor(() => expect(server.saved()).toEqual({ maxKeywords: ['stop, drop', '停，别动', '[WIP]', 'outage'] }))
})

it('turns a rule into keywords, which join their list, and back with Undo', async () => {
  const saved = { rules: [changelog, payments], offKeywords: ['cheers'] }
  const { user, server } = await renderTable({ saved })
  await user.click(button(/^Edit: “changelog”/))
  await user.selectOptions(field('Then'), 'is small talk')
  expect(field('Project').disabled).toBe(true)
  await user.click(button('Save'))
  await waitFor(() => expect(server.saved()).toEqual({ rules: [payments], offKeywords: ['cheers', 'changelog'] }))
  await user.click(await screen.findByRole('button', { name: 'Undo' }))
  await waitFor(() => expect(server.saved()).toEqual(saved))
})

it('keeps all effects of a rule that has several', async () => {
  const { user, server } = await renderTable({ config: { rules: [{ ...payments, ceiling: 'high' }] } })
  await user.click(button(/^Edit/))
  await user.type(field('Model'), 'deepseek-v4-pro{Enter}')
  await waitFor(() =>
    expect(server.saved()).toEqual({ rules: [{ ...payments, model: 'deepseek-v4-pro', ceiling: 'high' }] }),
  )
})

it('still shows a deleted rule of the config, and can use it again', async () => {
  const { user, server } = await renderTable({ config: { rules: [payments] } })
  await user.click(button(/^Delete/))
  await waitFor(() => expect(server.saved()).toEqual({ rules: [] }))
  await waitFor(() => expect(lines()).toEqual(['project paymentsin the config, not in use | at least high | –']))
  await user.click(button(/^Use/))
  await waitFor(() => expect(server.saved()).toEqual({}))
})

it('loses neither of two quick deletions, nor a rule that another browser added', async () => {
  const { server } = await renderTable({ saved: { rules: [changelog, payments] } })
  const other = { model: 'm', ceiling: 'high' }
  server.change({ rules: [changelog, payments, other] })
  for (const each of screen.getAllByRole('button', { name: /^Delete/ })) fireEvent.click(each)
  await waitFor(() => expect(server.saved()).toEqual({ rules: [other] }))
})

it('can undo a rule that was saved with a double click', async () => {
  const { user, typeRule, server, sent } = await renderTable()
  await typeRule('settlement')
  for (const each of [button('Save'), button('Save')]) fireEvent.click(each)
  await user.click(await screen.findByRole('button', { name: 'Undo' }))
  await waitFor(() => expect(server.saved()).toEqual({}))
  expect(sent('POST settings')).toHaveLength(2)
})

it('leaves Enter to the input method while it composes', async () => {
  const { typeRule, server, user } = await renderTable()
  await typeRule('duizhang')
  fireEvent.keyDown(field(WORDS), { key: 'Enter', isComposing: true })
  fireEvent.keyDown(field(WORDS), { key: 'Enter', keyCode: 229 })
  fireEvent.change(field(WORDS), { target: { value: '对账' } })
  await user.keyboard('{Enter}')
  await waitFor(() => expect(server.saved()).toEqual({ rules: [{ words: ['对账'], tier: 'max' }] }))
})

it('keeps a half-typed rule through a reload, and lets no other rule replace it', async () => {
  const saved = { rules: [payments] }
  await (await renderTable({ saved })).typeRule('对账，')
  expect(button(/^Edit/).disabled).toBe(true)
  cleanup()
  const { user } = await renderTable({ saved })
  expect(field(WORDS).value).toBe('对账，')
  await user.click(button('Cancel'))
  expect(sessionStorage).toHaveLength(0)
})

it('keeps a refused rule in its form, with the cause, until it is mended', async () => {
  const { user, typeRule, server } = await renderTable()
  await typeRule('x'.repeat(201))
  await user.keyboard('{Enter}')
  expect((await screen.findByRole('alert')).textContent).toMatch(/^Not saved\. .*200/)
  expect([field(WORDS).value.length, server.saved()]).toEqual([201, {}])
  await user.keyboard('{Backspace}')
  expect(screen.queryByRole('alert')).toBeNull()
})

it('says so when a rule has no condition, or a deletion fails', async () => {
  const { user, routes } = await renderTable({ saved: { rules: [payments] } })
  await user.click(button('Add rule'))
  await user.click(button('Save'))
  expect(screen.getByRole('alert').textContent).toBe('Give a word, a project or a model.')
  await user.click(button('Cancel'))
  routes['POST settings'] = () => fail(500, { error: 'disk full' })
  await user.click(button(/^Delete/))
  expect((await screen.findByRole('alert')).textContent).toContain('disk full')
  expect(lines()).toHaveLength(1)
})

it('shows what the typed rule would have changed, in Chinese too', async () => {
  const changed = [{ ts: 1, task: '<b>对账</b>失败了', from: 'high', to: 'max' }]
  const routes = {
    'POST rules/try': ({ body }) => ({ tried: 30, changed: body.rule.words[0] === '对账' ? changed : [] }),
  }
  const { user } = await renderTable({ language: 'zh', routes })
  await user.click(button('添加规则'))
  await user.keyboard('对账')
  await screen.findByText('最近 30 轮中，有 1 轮会因此改变：')
  expect(within(screen.getByRole('group', { name: '新规则' })).getByRole('listitem').textContent).toBe(
    '<b>对账</b>失败了高 → 最高',
  )
})

it('does not show an earlier trial again, whose messages may have been cleared since', async () => {
  const changed = [{ ts: 1, task: 'a private message', from: 'high', to: 'max' }]
  const { user, typeRule, app } = await renderTable({ routes: { 'POST rules/try': () => ({ tried: 1, changed }) } })
  await typeRule('private')
  await screen.findByText('a private message')
  await user.click(button('Cancel'))
  expect(JSON.stringify(app.store.getState().answers)).not.toContain('private message')
})
