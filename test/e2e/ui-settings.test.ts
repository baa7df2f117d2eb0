import { afterEach, beforeAll, beforeEach, describe, expect, it } from 'vitest'
import { type Host, models, openPage, selectors, startHost } from '../host/index.ts'
import { providerSettings } from '../../scripts/host/model/catalog.ts'
import { startRemoteJudge } from '../host/remote-judge.ts'
import { easy, hard, ordinary } from '../messages.ts'
import { controls } from './ui-page.ts'

let host: Host
let ui: Awaited<ReturnType<typeof openPage>>

const panel = (page = ui.page) => page.locator('.ae-settings')
const textbox = (name: string) => panel().getByRole('textbox', { name, exact: true })
const button = (name: string) => panel().getByRole('button', { name, exact: true })
const radio = (group: string, name: string, page = ui.page) =>
  panel(page)
    .getByRole('radiogroup', { name: group, exact: true })
    .getByRole('radio', { name: new RegExp(`^${name}`) })
const unfold = (title: string) => panel().locator('summary', { hasText: title }).click()
const modelRows = () => panel().locator('tbody tr')
const trialResult = () => panel().locator('output').textContent()
const savedKeys = async () => (await host.get('settings')).saved

const places = {
  async popover(page = ui.page) {
    await controls(page).open()
    await page
      .locator('.ae-header')
      .getByRole('button', { name: /^(Settings|设置)$/ })
      .click()
    await panel(page).getByRole('table').waitFor()
  },
  async page(page = ui.page) {
    await page.locator(selectors.settingsButton).click()
    await page.getByRole('navigation').getByRole('button', { name: 'Auto Effort' }).click()
    await panel(page).getByRole('table').waitFor()
  },
}

/** Does `act`, and waits until the change that it made is saved or refused. */
async function saving(act: () => Promise<unknown>) {
  const isSave = (response) =>
    response.url().endsWith('/auto-effort/settings') && response.request().postData() !== null
  await Promise.all([ui.page.waitForResponse(isSave), act()])
}
const choose = (group: string, name: string) => saving(() => radio(group, name).click())
const flip = (name: string) => saving(() => panel().getByRole('switch', { name }).click())
async function enter(name: string, text: string) {
  await textbox(name).fill(text)
  await saving(() => textbox(name).blur())
}

const send = async (text: string, session?: string) => host.send(session ?? (await host.newSession()), text)
const effortOf = async (text: string, session?: string) => (await send(text, session))[0].effort
function callOnce(name: string, args: object) {
  const replies = [{ tools: [{ name, args: { description: 'A task', ...args } }] }]
  host.model.script(() => replies.shift())
}

/** The browser itself logs a refused request. */
function expectNoErrors() {
  expect(ui.errors.filter((error) => !error.startsWith('Failed to load resource'))).toEqual([])
}

beforeAll(async () => {
  host = await startHost({ config: { florr: 'high' } })
  ui = await openPage(host)
  await controls(ui.page).note.getByRole('button', { name: 'Dismiss' }).click()
})
beforeEach(async () => {
  host.model.script()
  await host.post('settings', Object.fromEntries((await savedKeys()).map((key) => [key, null])))
  await host.post('mode', { mode: 'auto' })
  await host.rpc('settings.replace', { ns: 'agent-default-model', section: models.flash })
  await host.rpc('settings.replace', { ns: 'locale', section: {} })
  await ui.page.setViewportSize({ width: 1280, height: 800 })
  await ui.page.emulateMedia({ colorScheme: 'light' })
  await ui.page.reload()
  await ui.composer.waitFor()
  ui.errors.length = 0
})
afterEach(expectNoErrors)

describe.each(['popover', 'page'] as const)('in the %s', (place) => {
  beforeEach(() => places[place]())

  it('applies a limit at once, shows it in the trial, and resets it by keyboard', async () => {
    await textbox('Try a message').fill(hard)
    await expect.poll(trialResult).toBe('max')
    await radio('Floor', 'low').focus()
    await saving(() => ui.page.keyboard.press('ArrowRight'))
    await ui.page.keyboard.press('Tab')
    await saving(() => ui.page.keyboard.press('ArrowLeft'))
    await expect.poll(trialResult).toBe('high')
    expect([await effortOf(easy), await effortOf(hard)]).toEqual(['high', 'high'])

    await ui.page.keyboard.press('Shift+Tab')
    await saving(() => ui.page.keyboard.press('Enter'))
    expect([await effortOf(easy), await effortOf(hard)]).toEqual(['high', 'max'])
    expect(await panel().locator(':focus').inputValue()).toBe('max')
  })

  it("stays open on an input method's Escape, and saves its words on a real one", async () => {
    const cdp = await ui.page.context().newCDPSession(ui.page)
    await textbox('Words for max').focus()
    await cdp.send('Input.imeSetComposition', { text: 'xun', selectionStart: 3, selectionEnd: 3 })
    await cdp.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'Escape', windowsVirtualKeyCode: 229 })
    await cdp.send('Input.insertText', { text: '巡检，盘点' })
    expect(await textbox('Words for max').inputValue()).toBe('巡检，盘点')
    await saving(() => ui.page.keyboard.press('Escape'))
    await panel().waitFor({ state: 'detached' })
    expect(await effortOf('盘点一下')).toBe('max')
  })

  it('passes axe and fits with everything open: light and wide in English, dark and narrow in Chinese', async () => {
    for (const summary of await panel().locator('summary').all()) await summary.click()
    await enter('Failures in a row', '0')
    await textbox('Try a message').fill(ordinary)
    await panel().locator('.ae-why').waitFor()
    await button('Clear history…').click()
    expect(await ui.axe('.ae-settings')).toEqual([])

    await choose('Language', '中文')
    await button('取消').waitFor()
    await ui.page.emulateMedia({ colorScheme: 'dark' })
    await ui.page.setViewportSize({ width: 360, height: 800 })
    expect(await ui.axe('.ae-settings')).toEqual([])
    const [shown, needed] = await panel().evaluate((root) => [root.clientWidth, root.scrollWidth])
    expect(shown).toBeGreaterThan(240)
    expect(needed).toBe(shown)
  })
})

describe('what the model receives', () => {
  beforeEach(() => places.popover())

  it('follows a preference order and a threshold, also after a restart', async () => {
    await unfold('Preference orders')
    await enter('Order for low', 'MEDIUM，High、low')
    await expect.poll(() => modelRows().first().locator('td').first().textContent()).toMatch(/^high/)
    await unfold('More rules')
    await enter('Long message', '２０')
    await host.restart()
    expect([await effortOf(easy), await effortOf(ordinary)]).toEqual(['high', 'max'])
    await ui.page.reload()
    await places.page()
    await unfold('More rules')
    expect(await textbox('Long message').inputValue()).toBe('20')
    // The page's own connections broke with the restart.
    ui.errors.length = 0
  })

  it('is unchanged by a refused value, which stays in its field', async () => {
    await unfold('More rules')
    await enter('Long message', '2.5')
    await panel().getByRole('alert').getByText('Use a whole number from 1 to 1000000.').waitFor()
    expect([await textbox('Long message').inputValue(), await effortOf(easy)]).toEqual(['2.5', 'low'])
    await panel().getByText('florr: "high"').waitFor()
  })

  it("is the user's own effort when the plugin is off, manual, or kept from the provider", async () => {
    await flip('Adjust reasoning effort')
    expect(await effortOf(easy)).toBe('high')
    await saving(() => button('Reset to default: Adjust reasoning effort').click())
    expect(await effortOf(easy)).toBe('low')

    await unfold('Scope and notices')
    const flipMode = () =>
      controls(ui.page).saving(() => panel().getByRole('switch', { name: 'Auto in all sessions' }).click())
    await flipMode()
    expect(await effortOf(easy)).toBe('high')
    await flipMode()

    await saving(() => panel().getByRole('checkbox', { name: 'scripted' }).click())
    expect(await effortOf(easy)).toBe('high')
    await modelRows().first().getByText('Provider not adjusted').waitFor()
  })

  it('is a saved default that is respected', async () => {
    const section = { ...models.flash, reasoningEffort: 'max' }
    await host.rpc('settings.replace', { ns: 'agent-default-model', section })
    expect(await effortOf(easy)).toBe('low')
    await unfold('Scope and notices')
    await flip('Respect my saved effort')
    expect(await effortOf(easy)).toBe('max')
  })

  it('rises after a failure as set, with a notice', async () => {
    await unfold('Tool failures')
    await enter('Failures in a row', '１')
    await choose('Raise to', 'max')
    await unfold('Scope and notices')
    await flip('Tell the model of changes')
    callOnce('bash', { command: 'exit 3' })
    const requests = await send(easy)
    expect(requests.map(({ effort }) => effort)).toEqual(['low', 'max'])
    expect(JSON.stringify(requests[1].body.messages)).toContain('now max')
  })

  it('is capped at peak hours only', async () => {
    await unfold('Cache and peak hours')
    await flip('Cap at peak hours')
    await choose('Period', 'Peak')
    expect(await effortOf(hard)).toBe('high')
    await choose('Period', 'Off-peak')
    expect(await effortOf(hard)).toBe('max')
  })

  it('is held for the cache when cheaper, and drops when faster', async () => {
    const session = await host.newSession()
    await send(`${ordinary} (context 200k)`, session)
    await choose('Going down a tier', 'Cheaper')
    expect(await effortOf('thanks', session)).toBe('high')
    await choose('Going down a tier', 'Faster')
    expect(await effortOf(easy, session)).toBe('low')
  })

  it("holds the pair of subagent tools, and a child's effort as its parent chose", async () => {
    await unfold('Subagents')
    await flip('Let the parent choose')
    callOnce('subagent_task', { prompt: 'git log', reasoning_effort: 'max' })
    const [first] = await send(ordinary)
    const choosing = first.body.tools.filter((tool) => JSON.stringify(tool).includes('reasoning_effort'))
    expect(choosing.map((tool) => tool.function.name).toSorted()).toEqual(['subagent_fork', 'subagent_task'])
    expect(host.model.turns().findLast(({ text }) => text === 'git log').effort).toBe('max')

    await flip('Let the parent choose')
    await expect.poll(savedKeys).toEqual([])
    expect(JSON.stringify((await send(ordinary))[0].body.tools)).not.toContain('reasoning_effort')
  })

  it("is the remote judge's verdict, which never sees the trial", async () => {
    const remote = await startRemoteJudge(() => ({ tier: 'max' }))
    await unfold('Remote judge')
    await enter('Time-out (ms)', '10k')
    await textbox('Address').fill(remote.url)
    await button('Test connection').click()
    await panel().getByText('It works: it answered max').waitFor()
    await textbox('Try a message').fill('thanks')
    await expect.poll(trialResult).toBe('low')
    expect(remote.calls).toHaveLength(1)
    expect(await effortOf(easy)).toBe('max')

    await remote.stop()
    await button('Test connection').click()
    await panel().getByText('The test failed: it could not be reached').waitFor()
  })
})

it("clears this session's history, then everyone's", async () => {
  const other = await host.newSession()
  await send(ordinary, other)
  await ui.page.getByRole('button', { name: 'New session', exact: true }).first().click()
  const [{ session }] = await ui.send(easy)
  const counts = async () => {
    const { sessions } = await host.state()
    return [session, other].map((id) => sessions[id]?.length ?? 0)
  }
  await places.popover()
  await button('Clear history…').click()
  await button('Clear for this session').click()
  await expect.poll(counts).toEqual([0, 1])
  await button('Clear history…').click()
  await button('Clear for all sessions').click()
  await expect.poll(counts).toEqual([0, 0])
  await ui.page.getByRole('button', { name: 'Back' }).click()
  await controls(ui.page).dialog.locator('.ae-empty').waitFor()
})

it("follows the host's language live, unless one is chosen", async () => {
  const speaking = (preference: string) => host.rpc('settings.replace', { ns: 'locale', section: { preference } })
  await places.page()
  await speaking('zh')
  await choose('语言', 'English')
  await choose('Language', 'Follow DSH')
  await choose('语言', '中文')
  await speaking('en')
  await ui.page.getByRole('navigation').getByRole('button', { name: 'General' }).waitFor()
  expect(await radio('语言', '中文').isChecked()).toBe(true)
  await choose('语言', '跟随 DSH')
  await expect.poll(() => ui.page.locator('.ae-page h2').textContent()).toBe('Auto Effort')
})

it('shows a change in another tab', async () => {
  const other = await ui.page.context().newPage()
  await other.goto(host.url)
  await places.page(other)
  await places.popover()
  await choose('Ceiling', 'high')
  await expect.poll(() => radio('Ceiling', 'high', other).isChecked()).toBe(true)
  await other.close()
})

it('lists 500 more models with the current one first, and finds one', async () => {
  const { providers } = providerSettings(host.model.url)['llm-pi-ai']
  const offered = Array.from({ length: 500 }, (_, i) => ({ id: `m-${i}`, reasoningEfforts: { high: 'high' } }))
  const many = { ...providers.scripted, models: offered }
  await host.rpc('settings.replace', { ns: 'llm-pi-ai', section: { providers: { ...providers, many } } })
  await host.rpc('settings.replace', { ns: 'agent-default-model', section: { provider: 'many', model: 'm-499' } })
  await expect.poll(async () => (await host.get('models')).models.length).toBe(507)
  await places.page()
  await panel().getByText('507 models').waitFor()
  expect(await modelRows().first().locator('th').textContent()).toMatch(/^m-499 Current/)
  await panel().getByRole('searchbox').fill('many m-321')
  await expect
    .poll(() => modelRows().locator('td').allTextContents())
    .toEqual(['high ↑ raised', 'high ', 'high ↓ capped'])
})
