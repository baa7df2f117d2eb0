import { act, screen, waitFor } from '@testing-library/react'
import { describe, expect, it } from 'vitest'
import { Correction } from '../../../ui/rules/Correction.tsx'
import { RuleOffer } from '../../../ui/rules/RuleOffer.tsx'
import { sessionId } from '../backend.ts'
import { makeRow } from '../fixtures.ts'
import { button, field, renderSaving } from './setup.tsx'

const asked = makeRow({ task: 'Check the settlement ledger totals', project: 'shop' })
const followUp = makeRow({
  turn: 2,
  ts: asked.ts + 9,
  task: 'Go deeper',
  source: 'once',
  changes: [{ kind: 'redo', to: 'max' }],
})
const telling = ({ body }) => ({ words: body.text === asked.task ? ['settlement', 'ledger', 'totals'] : [] })
const refocus = () => act(async () => void window.dispatchEvent(new Event('focus')))

async function correct(row = asked, { routes = {}, ...setup } = {}) {
  const view = <Correction row={row} sessionId={sessionId} />
  const tools = await renderSaving(view, {
    facts: { rows: [asked, followUp] },
    routes: { 'POST rules/words': telling, ...routes },
    ...setup,
  })
  await tools.user.click(await screen.findByRole('button', { name: 'Should have been max' }))
  const expectRules = (rules?: object[]) => waitFor(() => expect(tools.server.saved().rules).toEqual(rules))
  return { ...tools, expectRules }
}
const proposed = () => waitFor(() => expect(field(/^Send max when/).value).toBe('settlement'))

describe('Should have been', () => {
  it('makes a rule in two clicks, and Undo spares a rule that was added since', async () => {
    const changed = [{ ts: 1, task: asked.task, from: 'high', to: 'max' }]
    const { user, server, expectRules } = await correct(asked, {
      routes: { 'POST rules/try': () => ({ tried: 9, changed, obstacle: null }) },
    })
    await screen.findByText('It would have changed 1 of your last 9 turns:')
    expect(button('Should have been high').disabled).toBe(true)
    await user.click(button('Add rule'))
    const rule = { words: ['settlement'], project: 'shop', tier: 'max' }
    await expectRules([rule])
    await waitFor(() => expect(document.activeElement).toBe(button('Should have been max')))
    const later = { model: 'm', ceiling: 'high' }
    server.change({ rules: [rule, later] })
    await user.click(button('Undo'))
    await expectRules([later])
  })

  it('lets the words and the project be adjusted', async () => {
    const { user, expectRules } = await correct()
    await proposed()
    await user.clear(field(/^Send max when/))
    expect(button('Add rule').disabled).toBe(true)
    await user.keyboard('对账，')
    await user.click(button('Add “totals”'))
    await user.click(screen.getByRole('checkbox', { name: 'Only in the project “shop”' }))
    await user.click(button('Add rule'))
    await expectRules([{ words: ['对账', 'totals'], tier: 'max' }])
  })

  it('says when the ceiling would defeat the rule, and can make an exception', async () => {
    const tryRule = ({ body }) => ({
      tried: 1,
      changed: [],
      obstacle: body.rule.ceiling ? null : { kind: 'ceiling', gives: 'high' },
    })
    const { user, expectRules } = await correct(asked, { routes: { 'POST rules/try': tryRule } })
    await screen.findByText('Your ceiling would still lower it to high.')
    await user.click(button('Allow it'))
    await waitFor(() => expect(screen.queryByText(/would still lower/)).toBeNull())
    await user.click(button('Add rule'))
    await expectRules([{ words: ['settlement'], project: 'shop', tier: 'max', ceiling: 'max' }])
  })

  it('names a rule that would defeat it, and a pin that comes before any rule', async () => {
    const obstacle = { kind: 'rule', gives: 'high', rule: { project: 'shop', ceiling: 'high' } }
    await correct(
      { ...asked, source: 'pick' },
      { routes: { 'POST rules/try': () => ({ tried: 1, changed: [], obstacle }) } },
    )
    expect((await screen.findByText(/^Another rule/)).textContent).toContain('project shop → at most high')
    expect(screen.getByText(/^Rules apply only in auto/).textContent).toContain('Pinned for this session')
  })

  it('proposes from the turn before a Think harder follow-up', async () => {
    const { sent } = await correct(followUp)
    await proposed()
    expect(sent('POST rules/words').map(({ body }) => body.text)).toEqual([asked.task])
  })

  it('is not offered for a turn whose text is not kept', async () => {
    await renderSaving(<Correction row={makeRow({ task: '' })} sessionId={sessionId} />)
    expect(screen.queryByRole('button')).toBeNull()
  })
})

describe('the offer of a rule', () => {
  const rule = { words: ['settlement'], project: 'shop', tier: 'max' }

  async function renderOffer(rows = [asked, followUp]) {
    let offer: object | null = { rule, turns: [1, 2, 3] }
    const routes = { 'GET rules/offer': () => ({ offer }), 'POST rules/offer': () => ({ offer: (offer = null) }) }
    return renderSaving(<RuleOffer sessionId={sessionId} />, { facts: { rows }, routes })
  }

  it('is recorded as made, stays, and saves nothing until it is accepted', async () => {
    const { user, server, sent } = await renderOffer()
    await screen.findByText('You asked for max on 3 similar messages (“settlement”, project shop). Make that a rule?')
    await refocus()
    expect([sent('POST rules/offer').map(({ body }) => body), server.saved()]).toEqual([[{ turns: [1, 2, 3] }], {}])
    await user.click(button('Add rule'))
    await waitFor(() => expect(server.saved()).toEqual({ rules: [rule] }))
    await user.click(await screen.findByRole('button', { name: 'Undo' }))
    await waitFor(() => expect(server.saved()).toEqual({}))
  })

  it('goes when it is closed', async () => {
    const { user } = await renderOffer()
    await user.click(await screen.findByRole('button', { name: 'Close' }))
    await refocus()
    expect(screen.queryByRole('region')).toBeNull()
  })

  it('goes with the next turn, after which nothing is asked for', async () => {
    const { facts, sent } = await renderOffer()
    await screen.findByRole('region', { name: 'Suggested rule' })
    const asks = sent('GET rules/offer').length
    facts.rows.push(makeRow({ turn: 3, ts: asked.ts + 20 }))
    await refocus()
    await waitFor(() => expect(screen.queryByRole('region')).toBeNull())
    await refocus()
    expect(sent('GET rules/offer').length).toBeLessThanOrEqual(asks + 1)
  })
})
