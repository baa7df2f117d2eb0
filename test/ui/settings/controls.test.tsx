import { fireEvent, screen, waitFor } from '@testing-library/react'
import { expect, it } from 'vitest'
import { defaults } from '../../../server/contract/settings.ts'
import { flatten } from '../../../server/store/settings/layer.ts'
import { fail } from '../network.ts'
import { alertText, button, radio, renderPanel, tab, textbox, toggle } from './panel.tsx'

const earlier = {
  politenessPrefixes: ['hey'],
  'judge.lengthTiers': [10],
  longThreshold: 200,
  shortThreshold: 5,
  defaultEffort: 'high',
  periodOverride: 'peak',
  global: false,
}

it.each(['en', 'zh'] as const)('has a worded control for every setting beside the rules, in %s', async (language) => {
  const { user, container } = await renderPanel({ language, saved: earlier })
  const labels = () => [...container.querySelectorAll('label[for]')].map((label) => label.textContent)
  const [inGeneral, generalText] = [labels(), container.textContent]
  await user.click(screen.getAllByRole('tab')[1])
  for (const summary of container.querySelectorAll('summary')) await user.click(summary)
  const keys = [...flatten(defaults).keys()].filter((key) => !/^(enabled|rules)$|Keywords$/.test(key))
  await waitFor(() => expect(new Set([...inGeneral, ...labels()]).size).toBe(keys.length))
  expect(generalText + container.textContent).not.toMatch(/(settings|tier)\.(?!json)[a-z]|{{/)
  expect(screen.getAllByRole('radio').filter((input) => !input.parentElement!.textContent.trim())).toEqual([])
})

it('moves between the tabs with the arrow keys', async () => {
  const { user } = await renderPanel()
  await user.click(tab('General'))
  await user.keyboard('{ArrowRight}')
  expect(screen.getByRole('tab', { selected: true })).toBe(document.activeElement)
  expect(screen.getByRole('tabpanel', { name: 'Advanced' }).textContent).toContain('Second opinion')
  await user.keyboard('{Home}')
  expect(screen.getByRole('tabpanel', { name: 'General' }).textContent).toContain('Preset')
})

it("shows the earlier plugins' keys only while they are set, and resets them", async () => {
  const { user, unfold, expectSaved } = await renderPanel({ saved: { longThreshold: 200 } })
  await unfold('From earlier plugins')
  expect(screen.getAllByRole('textbox')).toEqual([textbox('Long message')])
  await user.click(button('Reset to default: Long message'))
  await expectSaved({})
  expect(document.activeElement).toBe(textbox('Long message'))
  await user.click(tab('General'))
  await user.click(tab('Advanced'))
  expect(screen.queryByText('From earlier plugins')).toBeNull()
})

it.each([{ isComposing: true }, { keyCode: 229 }])("leaves an input method's Enter alone: %o", async (sign) => {
  const { user, unfold, sent, expectSaved } = await renderPanel({ saved: earlier })
  await unfold('From earlier plugins')
  await user.type(textbox('Openers to skip'), 'laoge')
  fireEvent.keyDown(textbox('Openers to skip'), { key: 'Enter', ...sign })
  fireEvent.change(textbox('Openers to skip'), { target: { value: '老哥，亲' } })
  await user.keyboard('{Enter}')
  await expectSaved({ ...earlier, politenessPrefixes: ['老哥', '亲'] })
  expect(sent('POST settings')).toHaveLength(1)
})

it.each([
  ['Preference orders', 'No thinking for small talk', { allowOff: true }],
  ['During a turn', 'Raise when it is stuck', { escalateOnError: false }],
  ['During a turn', 'Raise when the work grows', { escalateOnGrowth: false }],
  ['Cache and peak hours', 'Cap at peak hours', { costAware: true }],
  ['Subagents', 'Judge subagents', { subagents: 'off' }],
  ['Scope and notices', 'Respect my saved effort', { respectExplicit: true }],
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
  ['Second opinion', 'Ask your model', /^When unsure/, /^Never/, { secondOpinion: 'unsure' }],
  ['During a turn', 'When stuck, raise to', 'max', 'Next tier', { escalateTo: 'max' }],
  ['Cache and peak hours', 'Peak cap', 'low', 'high', { peakCap: 'low' }],
  ['Cache and peak hours', 'Going down a tier', /^Cheaper/, /^Weighed/, { switching: 'thrifty' }],
])('saves the choice under %s named "%s", and forgets it at the default', async (card, name, other, usual, saved) => {
  const { user, unfold, expectSaved } = await renderPanel()
  await unfold(card)
  expect(radio(name, usual).checked).toBe(true)
  await user.click(radio(name, other))
  await expectSaved(saved)
  await user.click(radio(name, usual))
  await expectSaved({})
})

it.each([
  ['Scoring', 'Score for high', ' ２．５ ', '2.5', { 'judge.scoreHigh': 2.5 }],
  ['Cache and peak hours', 'Free switch size (tokens)', '５０，０００', '50000', { freeSwitchTokens: 50_000 }],
  [
    'Preference orders',
    'Order for low',
    'MEDIUM，High、\n low,',
    'medium, high, low',
    { 'efforts.low': ['medium', 'high', 'low'] },
  ],
])('takes what people type: under %s, "%s"', async (card, name, typed, shown, saved) => {
  const { unfold, enter, expectSaved } = await renderPanel()
  await unfold(card)
  await enter(name, typed)
  await expectSaved(saved)
  await waitFor(() => expect(textbox(name).value).toBe(shown))
})

it.each([String(defaults.freeSwitchTokens), '', ' '])('takes "%s" as a return to the default', async (typed) => {
  const { unfold, enter, expectSaved } = await renderPanel({ saved: { freeSwitchTokens: 1 } })
  await unfold('Cache and peak hours')
  await enter('Free switch size (tokens)', typed)
  await expectSaved({})
  await waitFor(() => expect(textbox('Free switch size (tokens)').value).toBe(String(defaults.freeSwitchTokens)))
})

it('turns off a length rule of the config when its field is emptied', async () => {
  const { unfold, enter, expectSaved } = await renderPanel({ config: { longThreshold: 200 } })
  await unfold('From earlier plugins')
  await enter('Long message', '')
  await expectSaved({ longThreshold: null })
  expect(textbox('Long message').value).toBe('')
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
  const mode = () => toggle('Auto mode')
  await unfold('Scope and notices')
  await user.click(mode())
  await waitFor(() => expect(facts.mode).toBe('manual'))
  expect(server.saved()).toEqual({})
  routes['POST mode'] = () => fail(500, { error: 'The disk is full.' })
  await user.click(mode())
  expect(await alertText()).toMatch(/^Not saved\..*The disk is full/)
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
