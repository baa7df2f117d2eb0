import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, beforeEach, describe, expect, it } from 'vitest'
import { sumFigures } from '../../server/contract/insights.ts'
import { type Host, openPage, startHost } from '../host/index.ts'
import { easy, hard } from '../messages.ts'

const fromConfig = { project: 'payments', floor: 'high' }
const OURS = '[data-auto-effort]'

let host: Host
beforeAll(async () => void (host = await startHost({ config: { rules: [fromConfig] } })))
beforeEach(async () => {
  await host.post('history/clear')
  await host.post('settings', { rules: null })
})

const savedRules = async () => (await host.get('settings')).settings.rules
const effortOf = async (text: string) => (await host.send(await host.newSession(), text))[0].effort

describe('the routes', () => {
  it('sum what the model received, hold no text, and follow a clear', async () => {
    const session = await host.newSession()
    await host.send(session, easy)
    await host.turnOf(session, () => host.command(session, '/effort redo'))
    await effortOf(hard)
    const reply = await host.get('overview?days=7')
    const group = { day: reply.days.at(-1), project: 'project', ...host.models.flash, turns: 1 }
    const at = (effort: string) => reply.totals.find((total) => total.effort === effort)
    expect([at('low'), at('high'), at('max')]).toMatchObject([{ ...group, thoughtHarder: 1 }, group, group])
    const rows = Object.values((await host.state()).sessions).flat()
    const written = rows.reduce((sum, { usage }) => sum + usage.outputTokens, 0)
    expect([sumFigures(reply.totals).outputTokens, written > 0]).toEqual([written, true])
    expect(JSON.stringify(reply)).not.toMatch(/git|sharding/)
    expect(JSON.stringify(await host.command(session, '/effort stats 30'))).toContain(
      'Last 30 days: 3 turns (1 low, 1 high, 1 max). Estimated: ',
    )
    await host.post('history/clear', { session })
    expect((await host.get('overview')).totals).toMatchObject([{ effort: 'max', turns: 1 }])
  })

  it.each([
    ['overview?days=0', 'days'],
    ['overview?days=91', 'days'],
    ['overview?days=week', 'days'],
    ['overview?days=1.5', 'days'],
    ['overview?timeZone=Mars/Olympus', 'timeZone'],
    ['rules/offer', 'session'],
  ])('refuse %s and name the field', async (route, field) => {
    const response = await host.fetch(route)
    const error = expect.stringMatching(/must be a|is required/)
    expect([response.status, await response.json()]).toEqual([400, { field, error }])
  })

  it('stand behind the login', async () => {
    expect((await fetch(`${host.url}/auto-effort/overview`)).status).toBe(401)
  })
})

describe('the page, on a phone', () => {
  let ui: Awaited<ReturnType<typeof openPage>>
  const button = (name: string | RegExp) => ui.page.getByRole('button', { name, exact: true })
  beforeAll(async () => void (ui = await openPage(host)))
  beforeEach(async () => {
    await ui.page.setViewportSize({ width: 1280, height: 800 })
    await ui.page.emulateMedia({ colorScheme: 'light' })
    await ui.page.keyboard.press('Escape')
    await ui.newSession()
    await ui.page.setViewportSize({ width: 360, height: 740 })
  })

  async function openSettings() {
    await button('Effort options and history').click()
    await ui.page.getByRole('dialog').getByRole('button', { name: 'Settings', exact: true }).click()
    return ui.page.getByRole('region', { name: 'Rules' })
  }

  /** In both themes, and without sideways scrolling. */
  async function expectAccessible(surface) {
    expect(await ui.axe(OURS)).toEqual([])
    await ui.page.emulateMedia({ colorScheme: 'dark' })
    expect(await ui.axe(OURS)).toEqual([])
    expect(await surface.evaluate((element) => element.scrollWidth - element.clientWidth)).toBe(0)
  }

  it('makes a rule from a turn in two clicks, which the next like message follows', async () => {
    expect(await ui.send('Rename the settlement helper')).not.toMatchObject([{ effort: 'max' }])
    await button(/^Effort for this reply/).click()
    await button('Should have been max').click()
    await ui.page.getByText('It would have changed your last turn:').waitFor()
    await expectAccessible(ui.page.getByRole('group', { name: 'New rule' }))
    await button('Add rule').click()
    const rule = { words: ['settlement'], project: 'project', tier: 'max' }
    await expect.poll(savedRules).toEqual([fromConfig, rule])
    expect(await effortOf('Where is the settlement date set?')).toBe('max')
    await button('Undo').click()
    await expect.poll(savedRules).toEqual([fromConfig])
  })

  it('offers a rule after the third override, once', async () => {
    const offer = ui.page.getByRole('region', { name: 'Suggested rule' })
    await effortOf('[effort=max] Rename the settlement helper')
    await effortOf('[effort=max] Print the settlement date')
    await ui.send('[effort=max] Show the settlement totals')
    await offer.getByText(/You asked for max on 3 similar messages \(“settlement”, project project\)/).waitFor()
    await expectAccessible(offer)
    expect(await savedRules()).toEqual([fromConfig])
    await expect.poll(() => readFileSync(join(host.home, 'auto-effort/offers.json'), 'utf8')).not.toMatch(/settlement/)
    const session = await host.newSession()
    await host.send(session, '[effort=max] List the settlement files')
    expect(await host.get(`rules/offer?session=${session}`)).toEqual({ offer: null })
    await offer.getByRole('button', { name: 'Add rule' }).click()
    await expect.poll(savedRules).toEqual([fromConfig, { words: ['settlement'], project: 'project', tier: 'max' }])
  })

  it('keeps a half-typed rule through a reload, saves it, and counts when it fires', async () => {
    const rules = await openSettings()
    await button('Add rule').click()
    await ui.page.keyboard.insertText('对账，“停，别动”')
    await ui.page.reload()
    await openSettings()
    await rules.getByLabel('Words in the message').press('Enter')
    await expect.poll(savedRules).toEqual([fromConfig, { words: ['对账', '停，别动'], tier: 'max' }])
    expect(await effortOf('看一下对账的日志')).toBe('max')
    await button(/^Edit: “对账”/).click()
    await ui.page.evaluate(() => window.dispatchEvent(new Event('focus')))
    await rules.getByRole('row', { name: /对账.*send max 1×/ }).waitFor()
    await expectAccessible(rules)
    await button('Cancel').click()
  })

  it('shows the overview, and sets the floor that it suggests', async () => {
    for (let count = 0; count < 3; count++) {
      const session = await host.newSession()
      await host.send(session, easy)
      await host.turnOf(session, () => host.command(session, '/effort redo'))
    }
    await openSettings()
    await ui.page.getByRole('tab', { name: 'Overview' }).click()
    await ui.page.getByRole('img', { name: /3 low, 3 high/ }).waitFor()
    await ui.page.getByText(/^Estimated: \$[\d.]+ (less|more) than always high/).waitFor()
    await expectAccessible(ui.page.getByRole('tabpanel'))
    await button('Set floor').click()
    await button('Undo').waitFor()
    expect(await effortOf(easy)).toBe('high')
    expect(ui.errors).toEqual([])
  })
})
