import { screen, waitFor } from '@testing-library/react'
import { describe, expect, it } from 'vitest'
import { presets } from '../../../server/contract/presets.ts'
import { flash } from '../fixtures.ts'
import { fail } from '../network.ts'
import { alertText, button, radio, renderPanel, toggle } from './panel.tsx'

const preset = (name: string) => radio('Preset', new RegExp(`^${name}`))
const range = () =>
  ['Floor', 'Ceiling'].map((limit) => ['low', 'high', 'max'].find((tier) => radio(limit, tier).checked))

describe('a preset', () => {
  it('is saved as ordinary settings in one request, and Balanced leaves nothing saved', async () => {
    const { user, server, sent } = await renderPanel()
    expect(preset('Balanced').checked).toBe(true)
    await user.click(preset('Save money'))
    await screen.findByText('Saved: Preset')
    expect(sent('POST settings')).toHaveLength(1)
    expect(server.change({}).settings).toMatchObject(presets.saver.settings)
    expect(range()).toEqual([presets.saver.settings.floor, presets.saver.settings.ceiling])
    await user.click(preset('Balanced'))
    await waitFor(() => expect(server.saved()).toEqual({}))
  })

  it('wins over the config, even where the config crosses it', async () => {
    const { user, server } = await renderPanel({ config: { floor: 'max' } })
    await user.click(preset('Save money'))
    await waitFor(() => expect(server.change({}).settings).toMatchObject(presets.saver.settings))
  })

  it("is not ticked for the user's own mix", async () => {
    const { user } = await renderPanel()
    await user.click(radio('Floor', 'high'))
    expect(['Save money', 'Balanced', 'Best answers'].filter((name) => preset(name).checked)).toEqual([])
    expect(screen.queryByText('Custom')).not.toBeNull()
  })

  it('goes back when it cannot be saved', async () => {
    const { user } = await renderPanel({ routes: { 'POST settings': () => fail(500) } })
    await user.click(preset('Best answers'))
    expect(await alertText()).toMatch(/^Not saved/)
    expect(preset('Balanced').checked).toBe(true)
  })

  it.each([
    ['low', 'low', /Cost \+\d+% · wait \+\d+%$/, 'your own effort (low).'],
    ['xhigh', 'max', /Cost −\d+% · wait −\d+%$/, 'your own effort (max).'],
    [null, 'high', /Cost .+ · wait .+$/, 'always sending high.'],
  ])('gives its figures against an own effort of %s', async (ownEffort, tier, figures, note) => {
    await renderPanel({ routes: { 'GET models': () => ({ models: [flash], current: flash, ownEffort }) } })
    await screen.findByText(note, { exact: false })
    const line = preset('Save money').parentElement!.textContent
    const percent = Number(/Cost (\S+)/.exec(line)![1].replace('same', '0').replace('−', '-').replace('%', ''))
    expect(line).toMatch(figures)
    expect(1 + percent / 100).toBeCloseTo(presets.saver.against[tier].cost, 1.9)
  })
})

describe('floor and ceiling', () => {
  it.each([
    [{ ceiling: 'high' }, 'Floor', 'max', { floor: 'max' }, 'The ceiling went up to max too.'],
    [{ floor: 'high' }, 'Ceiling', 'low', { ceiling: 'low' }, 'The floor went down to low too.'],
  ])('take each other along, which can be undone: from %j', async (saved, limit, tier, after, words) => {
    const { user, server } = await renderPanel({ saved })
    await user.click(radio(limit, tier))
    await waitFor(() => expect(server.saved()).toEqual(after))
    expect(range()).toEqual([tier, tier])
    expect(screen.getByText(words).closest('[role=status]')).not.toBeNull()
    await user.click(button('Undo'))
    await waitFor(() => expect(server.saved()).toEqual(saved))
    expect(screen.queryByText(words)).toBeNull()
  })

  it('do so on a reset too', async () => {
    const { user, server } = await renderPanel({
      config: { ceiling: 'high' },
      saved: { floor: 'max', ceiling: 'max' },
    })
    await user.click(button('Reset to default: Ceiling'))
    await waitFor(() => expect(server.saved()).toEqual({ floor: 'high' }))
  })
})

describe('the panel says when its settings are not in force', () => {
  it('under AUTO_EFFORT', async () => {
    await renderPanel({ facts: { mode: 'manual', shared: { env: 'low' } } })
    expect(screen.queryByText(/AUTO_EFFORT=low, which overrides the mode, floor and ceiling/)).not.toBeNull()
    expect(screen.queryByText(/The mode is manual/)).toBeNull()
  })

  it('in manual mode, with the way back', async () => {
    const { user, facts } = await renderPanel({ facts: { mode: 'manual' } })
    await user.click(button('Switch to auto'))
    await waitFor(() => expect(screen.queryByText(/The mode is manual/)).toBeNull())
    expect(facts.mode).toBe('auto')
  })

  it('when it is switched off', async () => {
    const { user, server } = await renderPanel()
    await user.click(toggle('Enabled'))
    await waitFor(() => expect(server.saved()).toEqual({ enabled: false }))
    expect(screen.queryByText(/Auto Effort is off/)).not.toBeNull()
  })
})
