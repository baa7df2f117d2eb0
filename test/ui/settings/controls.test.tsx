import { fireEvent, screen, waitFor } from '@testing-library/react'
import { expect, it } from 'vitest'
import en from '../../../locale/en.json'
import { fields } from '../../../server/settings/fields.ts'
import { hasControl } from '../../../ui/settings/groups.tsx'
import { fail } from '../network.ts'
import { alertText, button, radio, renderPanel, textbox, toggle } from './panel.tsx'

it('has a control for every setting that the server knows', () => {
  expect([...fields.keys()].filter((key) => !hasControl(key))).toEqual([])
})

it.each(['en', 'zh'])('shows no key in place of a word, in %s', async (language) => {
  const { user, container } = await renderPanel({ language })
  for (const summary of container.querySelectorAll('summary')) await user.click(summary)
  await waitFor(() => expect(container.querySelectorAll('.ae-field label[for]')).toHaveLength(fields.size))
  const labels = [...container.querySelectorAll('label[for]')].map((label) => label.textContent)
  expect(labels.filter((label) => fields.has(label))).toEqual([])
  expect(container.textContent).not.toMatch(/(settings|tier)\.[a-z]|{{/)
})

it('starts with the limits and the keywords, and keeps the rest folded', async () => {
  await renderPanel()
  expect(screen.getAllByRole('textbox').map((box) => box.getAttribute('aria-label'))).toEqual([
    'Words for max',
    'Small talk',
    'Hard topics',
    'Wide scope',
    'Try a message',
  ])
  expect([radio('Floor', 'low').checked, radio('Ceiling', 'max').checked]).toEqual([true, true])
})

it.each([
  ['Preference orders', 'No thinking for small talk', { allowOff: true }],
  ['Tool failures', 'Raise after repeated failures', { escalateOnError: false }],
  ['Cache and peak hours', 'Cap at peak hours', { costAware: true }],
  ['Subagents', 'Judge subagents', { subagents: 'off' }],
  ['Scope and notices', 'Respect my saved effort', { respectExplicit: true }],
  ['Scope and notices', 'Apply to all agents', { global: false }],
  ['Scope and notices', 'Tell the model of changes', { notify: true }],
  ['Scope and notices', 'Log decisions', { log: true }],
])('saves the switch under %s named "%s", and forgets it when flipped back', async (card, name, saved) => {
  const { user, unfold, expectSaved } = await renderPanel()
  await unfold(card)
  const wasOn = toggle(name).checked
  await user.click(toggle(name))
  await expectSaved(saved)
  expect(toggle(name).checked).toBe(!wasOn)
  await user.click(toggle(name))
  await expectSaved({})
})

it.each([
  ['More rules', 'Default tier', 'low', 'Auto', { defaultEffort: 'low' }],
  ['Tool failures', 'Raise to', 'max', 'Next tier', { escalateTo: 'max' }],
  ['Cache and peak hours', 'Peak cap', 'low', 'high', { peakCap: 'low' }],
  ['Cache and peak hours', 'Period', 'Off-peak', 'Auto', { periodOverride: 'offpeak' }],
])('saves the choice under %s named "%s", and forgets it at the default', async (card, name, other, usual, saved) => {
  const { user, unfold, expectSaved } = await renderPanel()
  await unfold(card)
  expect(radio(name, usual).checked).toBe(true)
  await user.click(radio(name, other))
  await expectSaved(saved)
  await user.click(radio(name, usual))
  await expectSaved({})
})

it('offers the ways of switching as faster, balanced and cheaper', async () => {
  const { user, expectSaved } = await renderPanel()
  expect(radio('Going down a tier', /^Balanced/).checked).toBe(true)
  await user.click(radio('Going down a tier', /^Faster/))
  await expectSaved({ switching: 'eager' })
  await user.click(radio('Going down a tier', /^Cheaper/))
  await expectSaved({ switching: 'thrifty' })
})

it.each([
  ['Scoring', 'Score for high', ' ２．５ ', '2.5', { 'judge.scoreHigh': 2.5 }],
  ['Scoring', 'Length steps', '１００，４００、９００', '100, 400, 900', { 'judge.lengthTiers': [100, 400, 900] }],
  ['Cache and peak hours', 'Free switch size (tokens)', '５０，０００', '50000', { freeSwitchTokens: 50_000 }],
  [
    'More rules',
    'Go-aheads',
    '走起， 开干、\n on we go,',
    '走起, 开干, on we go',
    { continuationKeywords: ['走起', '开干', 'on we go'] },
  ],
])('takes what people type: under %s, "%s"', async (card, name, typed, shown, saved) => {
  const { unfold, enter, expectSaved } = await renderPanel()
  await unfold(card)
  await enter(name, typed)
  await expectSaved(saved)
  await waitFor(() => expect(textbox(name).value).toBe(shown))
})

it.each(['24000', '２４k', ''])('takes "%s" as a return to the default', async (typed) => {
  const { unfold, enter, expectSaved } = await renderPanel({ saved: { freeSwitchTokens: 1 } })
  await unfold('Cache and peak hours')
  await enter('Free switch size (tokens)', typed)
  await expectSaved({})
  await waitFor(() => expect(textbox('Free switch size (tokens)').value).toBe('24000'))
})

it('turns off a length rule of the config when its field is emptied', async () => {
  const { unfold, enter, expectSaved } = await renderPanel({ config: { longThreshold: 200 } })
  await unfold('More rules')
  await enter('Long message', '')
  await expectSaved({ longThreshold: null })
  expect(textbox('Long message').value).toBe('')
})

it.each([{ isComposing: true }, { keyCode: 229 }])("leaves an input method's Enter alone: %o", async (sign) => {
  const { user, sent, expectSaved } = await renderPanel()
  await user.type(textbox('Hard topics'), 'duizhang')
  fireEvent.keyDown(textbox('Hard topics'), { key: 'Enter', ...sign })
  fireEvent.change(textbox('Hard topics'), { target: { value: '对账' } })
  await user.keyboard('{Enter}')
  await expectSaved({ 'judge.hardKeywords': ['对账'] })
  expect(sent('POST settings')).toHaveLength(1)
})

it('adjusts the ticked providers, and all when none is ticked', async () => {
  const { user, unfold, expectSaved } = await renderPanel({ saved: { providers: ['gone'] } })
  await unfold('Scope and notices')
  const tick = async (name: string) => user.click(await screen.findByRole('checkbox', { name }))
  await tick('other')
  await expectSaved({ providers: ['gone', 'other'] })
  await tick('gone')
  await tick('other')
  await expectSaved({})
  expect(screen.getAllByRole('checkbox')).toHaveLength(3)
})

it('flips the mode itself, and says so when that fails', async () => {
  const { user, unfold, facts, routes, server } = await renderPanel({ asPage: true })
  const mode = () => toggle(en.settings.field.mode.label)
  await unfold('Scope and notices')
  await user.click(mode())
  await waitFor(() => expect(facts.mode).toBe('manual'))
  expect(server.saved()).toEqual({})
  routes['POST mode'] = () => fail(500, { error: 'The disk is full.' })
  await user.click(mode())
  expect(await alertText()).toBe('Not saved. The disk is full.')
  expect(mode().checked).toBe(false)
})

const toolNames = (saved) => saved.subagentTools?.map(({ toolName }) => toolName)

it("adds and removes the usual pair of subagent tools, and keeps the config's own", async () => {
  const { user, unfold, server, expectSaved } = await renderPanel({ config: { subagentTools: [{ toolName: 'mine' }] } })
  await unfold('Subagents')
  await user.click(toggle('Let the parent choose'))
  await waitFor(() => expect(toolNames(server.saved())).toEqual(['mine', 'subagent_task', 'subagent_fork']))
  await user.click(toggle('Let the parent choose'))
  await expectSaved({})
})

it('says where to remove a pair that comes from the config', async () => {
  const { unfold } = await renderPanel({ config: { subagentTools: [{ provider: 'spawn' }, { provider: 'fork' }] } })
  await unfold('Subagents')
  expect(toggle('Let the parent choose')).toMatchObject({ checked: true, disabled: true })
  expect(screen.queryByText(/come from your own config/)).not.toBeNull()
})

it('offers a tool that was added to the config after the pair was saved', async () => {
  const { user, unfold, server } = await renderPanel({
    config: { subagentTools: [{ toolName: 'mine' }] },
    saved: { subagentTools: [{ provider: 'spawn' }, { provider: 'fork' }] },
  })
  await unfold('Subagents')
  await user.click(button('Add'))
  await waitFor(() => expect(toolNames(server.saved())).toEqual(['mine', 'subagent_task', 'subagent_fork']))
})
