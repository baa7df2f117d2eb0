import { readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, it } from 'vitest'
import { providerSettings } from '../../scripts/host/model/catalog.ts'
import { presets } from '../../server/contract/presets.ts'
import { type Host, type HostOptions, openPage, startHost } from '../host/index.ts'
import { startRemoteJudge } from '../host/remote-judge.ts'
import { easy, hard, ordinary } from '../messages.ts'

let host: Host
let ui: Awaited<ReturnType<typeof openPage>>

const panel = (page = ui.page) => page.locator('[data-settings]')
const textbox = (name: string) => panel().getByRole('textbox', { name, exact: true })
const button = (name: string) => panel().getByRole('button', { name, exact: true })
const tab = (name: string) => panel().getByRole('tab', { name })
const radio = (group: string, name: string, within = panel()) =>
  within.getByRole('radiogroup', { name: group, exact: true }).getByRole('radio', { name: new RegExp(`^${name}`) })
const trialResult = () => panel().locator('output').textContent()
const savedKeys = async () => (await host.get('settings')).saved
const effortOf = async (text: string) => (await host.send(await host.newSession(), text))[0].effort

const places = {
  async popover(page = ui.page) {
    await page.getByRole('button', { name: 'Effort options and history' }).click()
    await page.getByRole('dialog', { name: 'Auto Effort' }).getByRole('button', { name: 'Settings' }).click()
  },
  async "host's Settings"() {
    await (await ui.openSettings()).getByRole('button', { name: 'Auto Effort' }).click()
  },
  async "plugin's page"() {
    await ui.page.getByRole('button', { name: 'Plugins', exact: true }).click()
    await ui.page.getByText('Auto Effort', { exact: true }).first().click()
  },
}

async function open(place: keyof typeof places) {
  await places[place]()
  await panel().getByRole('tablist').waitFor()
}

async function unfold(card: string) {
  await tab('Advanced').click()
  await panel().locator('summary', { hasText: card }).first().click()
}

/** Does `act`, and waits until the change that it made is saved. */
async function saving(act: () => Promise<unknown>) {
  const before = await host.get('settings')
  await act()
  await expect.poll(async () => (await host.get('settings')).settings).not.toEqual(before.settings)
}

async function reload() {
  await ui.page.reload()
  await ui.composer.waitFor()
}

function onHost(options: HostOptions) {
  beforeAll(async () => {
    host = await startHost(options)
    ui = await openPage(host)
    ui.page.setDefaultTimeout(20_000)
  })
  afterAll(async () => {
    await ui.close()
    await host.stop()
  })
  beforeEach(async () => {
    await host.post('settings', Object.fromEntries((await savedKeys()).map((key) => [key, null])))
    await host.post('mode', { mode: 'auto' })
    await ui.page.setViewportSize({ width: 1280, height: 800 })
    await ui.page.emulateMedia({ colorScheme: 'light' })
    // As a return to the window does, this makes the page read everything again.
    await ui.page.evaluate(() => window.dispatchEvent(new Event('focus')))
    await ui.page.getByRole('button', { name: 'Effort options and history' }).waitFor()
    ui.errors.length = 0
  })
  afterEach(async () => {
    await ui.page.keyboard.press('Escape')
    // The browser itself logs a refused request.
    expect(ui.errors.filter((error) => !error.startsWith('Failed to load resource'))).toEqual([])
  })
}

/** How far the panel makes what holds it scroll, in pixels. */
const overflow = () =>
  panel().evaluate((root) => {
    let holder = root.parentElement!
    while (getComputedStyle(holder).overflowY !== 'auto') holder = holder.parentElement!
    return { across: holder.scrollWidth - holder.clientWidth, down: holder.scrollHeight - holder.clientHeight }
  })

async function expectOneScreen() {
  await open("host's Settings")
  await panel().getByRole('table').waitFor()
  expect(await overflow()).toEqual({ across: 0, down: 0 })
  expect(await ui.axe('[data-settings]')).toEqual([])
}

async function expectLanguageChange() {
  await open("host's Settings")
  await radio('Language', 'Follow DSH').focus()
  await ui.page.keyboard.press('ArrowRight')
  await ui.page.getByRole('dialog').getByRole('button', { name: '自动思考强度' }).waitFor()
  await radio('语言', '中文').and(ui.page.locator(':focus')).waitFor()
  await ui.page.keyboard.press('ArrowRight')
  await expect.poll(() => radio('Language', 'English').isChecked()).toBe(true)
}

describe('on 0.2', () => {
  onHost({})

  it('opens with a note that covers nothing at 360 px, sets a preset, and stays away once closed', async () => {
    const note = ui.page.getByRole('region', { name: 'Auto Effort is on' })
    await ui.page.setViewportSize({ width: 360, height: 640 })
    await note.getByText('your bill may rise').waitFor()
    expect(await ui.axe('[data-slot="conversation.input.dock"]')).toEqual([])
    const [box, composer] = [await note.boundingBox(), await ui.page.locator('[data-composer-card]').boundingBox()]
    expect(Math.min(box.x, box.y, 360 - box.x - box.width, composer.y - box.y - box.height)).toBeGreaterThanOrEqual(0)
    expect(composer.y + composer.height).toBeLessThanOrEqual(640)

    await saving(() => radio('Preset', 'Save money', note).click())
    expect(await effortOf(hard)).toBe('high')
    await note.getByRole('button', { name: 'Got it' }).click()
    await reload()
    await ui.page.getByRole('button', { name: 'Effort options and history' }).waitFor()
    expect(await note.count()).toBe(0)
  })

  it("fits on one screen of the host's Settings", expectOneScreen)

  it("opens as a popover where the host's Settings leave no room", async () => {
    await open("host's Settings")
    await ui.page.setViewportSize({ width: 360, height: 640 })
    await ui.page.getByRole('button', { name: 'Open', exact: true }).click()
    const popover = ui.page.getByRole('dialog', { name: 'Auto Effort' })
    expect((await popover.boundingBox()).width).toBeGreaterThan(300)
    await saving(() => radio('Ceiling', 'high', popover).click())
    await popover.getByRole('textbox', { name: 'Try a message' }).pressSequentially('thanks')
    await expect.poll(() => popover.locator('output').textContent()).toBe('low')
    await ui.page.keyboard.press('Escape')
    await popover.waitFor({ state: 'detached' })
  })

  it("changes its language in place, with its entry in the host's Settings", expectLanguageChange)

  it('applies limits by keyboard, and shows them in the trial', async () => {
    await open("host's Settings")
    await textbox('Try a message').fill(hard)
    await expect.poll(trialResult).toBe('max')
    await radio('Ceiling', 'max').focus()
    await saving(() => ui.page.keyboard.press('ArrowLeft'))
    await expect.poll(trialResult).toBe('high')
    expect(await effortOf(hard)).toBe('high')

    await saving(() => radio('Floor', 'max').click())
    expect(await effortOf(easy)).toBe('max')
    await saving(() => button('Undo').press('Enter'))
    expect([await effortOf(easy), await effortOf(hard)]).toEqual(['low', 'high'])
  })

  it('tries a message truthfully in manual mode, and calls it a local guess under Best answers', async () => {
    await host.post('mode', { mode: 'manual' })
    await open("host's Settings")
    await textbox('Try a message').fill(hard)
    await expect.poll(trialResult).toBe(await effortOf(hard))
    expect(await trialResult()).toBe('high')

    await button('Switch to auto').click()
    await saving(() => radio('Preset', 'Best answers').click())
    await textbox('Try a message').fill(ordinary)
    await panel().getByText('local guess').waitFor()
    expect((await host.get('settings')).settings).toMatchObject(presets.best.settings)
    expect(host.model.opinions()).toEqual([])
  })

  it.each(['popover', "host's Settings"] as const)(
    "stays open in the %s on an input method's Escape, and shows a value refused on a real one",
    async (place) => {
      await open(place)
      await unfold('During a turn')
      await textbox('Failures before raising').fill('')
      const input = await ui.page.context().newCDPSession(ui.page)
      await input.send('Input.imeSetComposition', { text: 'san', selectionStart: 3, selectionEnd: 3 })
      await input.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'Escape', windowsVirtualKeyCode: 229 })
      await input.send('Input.insertText', { text: '三' })
      await input.send('Input.dispatchKeyEvent', { type: 'keyUp', key: 'Escape' })
      expect(await textbox('Failures before raising').inputValue()).toBe('三')

      await ui.page.keyboard.press('Escape')
      await panel().waitFor({ state: 'detached' })
      const alert = ui.page.getByRole('alert').filter({ hasText: 'did not save “三”' })
      await alert.getByRole('button', { name: 'Discard' }).click()
      expect([await alert.count(), await savedKeys()]).toEqual([0, []])
    },
  )

  it('keeps a value whose field has the focus through a reload', async () => {
    await open('popover')
    await unfold('Preference orders')
    await textbox('Order for low').fill('MEDIUM，High')
    await reload()
    await expect.poll(savedKeys).toEqual(['efforts.low'])
    expect(await effortOf(easy)).toBe('high')
  })

  it('names the line of a broken settings file, and saves the change once the file is mended', async () => {
    const file = join(host.home, 'auto-effort/settings.json')
    await host.post('settings', { log: false })
    const whole = await readFile(file, 'utf8')
    await open("host's Settings")
    await writeFile(file, '{\n  "version": 1,\n  "settings": { oops }\n}\n')
    await radio('Ceiling', 'high').click()
    await panel().getByRole('alert').filter({ hasText: 'line 3' }).waitFor()
    await writeFile(file, whole)
    await ui.page.evaluate(() => window.dispatchEvent(new Event('focus')))
    await expect.poll(() => panel().getByText('line 3').count()).toBe(0)
    expect(await effortOf(hard)).toBe('high')
  })

  it("gives a remote judge's status, and shows that it is paused", async () => {
    const remote = await startRemoteJudge((_, response) => void response.writeHead(401).end())
    await open("host's Settings")
    await unfold('Remote judge')
    await textbox('Address').fill(remote.url)
    await button('Test connection').click()
    expect(await panel().getByRole('alert').textContent()).toContain('HTTP 401')
    for (let turn = 0; turn < 3; turn++) await effortOf(ordinary)
    await ui.page.evaluate(() => window.dispatchEvent(new Event('focus')))
    await panel().locator('summary', { hasText: 'Remote judge' }).getByText('Paused').waitFor()
    await remote.stop()
  })

  it("clears this session's history, then everyone's", async () => {
    const other = await host.newSession()
    await host.send(other, ordinary)
    await ui.newSession()
    const [{ session }] = await ui.send(easy)
    const counts = () =>
      Promise.all([session, other].map(async (id) => (await host.state(id)).sessions[id]?.length ?? 0))
    await open('popover')
    await tab('Advanced').click()
    await button('Clear history…').click()
    await button('Clear for this session').click()
    await expect.poll(counts).toEqual([0, 1])
    await button('Clear history…').click()
    await button('Clear for all sessions').click()
    await expect.poll(counts).toEqual([0, 0])
  })

  it('passes axe and fits with everything open, dark and narrow in Chinese', async () => {
    await host.post('settings', { longThreshold: 200, rules: [{ words: ['对账'], tier: 'max' }] })
    await open('popover')
    await saving(() => radio('Language', '中文').click())
    await ui.page.emulateMedia({ colorScheme: 'dark' })
    await ui.page.setViewportSize({ width: 360, height: 800 })
    const faults = async () => [...(await ui.axe('[data-settings]')), (await overflow()).across]
    await textbox('试一条消息').fill(hard)
    await panel()
      .getByRole('button', { name: /^全部 \d+ 个模型$/ })
      .click()
    await expect.poll(trialResult).toBe('最高')
    expect(await faults()).toEqual([0])

    await tab('高级').click()
    for (const summary of await panel().locator('summary').all()) await summary.click()
    await textbox('失败几次后升档').fill('0')
    await button('清除记录…').click()
    await panel()
      .getByRole('alert')
      .filter({ hasText: /未保存：.*1–100.*整数/ })
      .waitFor()
    expect(await faults()).toEqual([0])
    await button('放弃修改').click()
  })

  // After the tests that need max: the refusal is remembered.
  it('marks levels that are the same request, and one that the provider refused', async () => {
    const { scripted } = providerSettings(`${host.model.url}/v1`)['llm-pi-ai'].providers
    const zai = { ...scripted, models: [{ id: 'glm-4.7', reasoningEfforts: { low: 'low', high: 'high' } }] }
    await host.rpc('settings.update', { ns: 'llm-pi-ai', patch: { providers: { zai } } })
    host.model.script(({ effort }) => (effort === 'max' ? { status: 400, error: 'Invalid effort: max' } : undefined))
    await effortOf('[effort=max] thanks')
    host.model.script()

    await open("host's Settings")
    await panel()
      .getByRole('button', { name: /^All \d+ models$/ })
      .click()
    const row = (name: string) => panel().getByRole('row', { name }).textContent()
    await expect.poll(() => row('Current')).toMatch(/Refused by the provider: max.*high ↓ capped$/)
    await expect.poll(() => row('glm-4.7')).toMatch(/The same request: high = low.*same as low/)
  })

  it("is on the plugin's own page, with the overview", async () => {
    await host.send(await host.newSession(), easy)
    await open("plugin's page")
    await saving(() => radio('Floor', 'high').click())
    expect(await effortOf(easy)).toBe('high')
    await tab('Overview').click()
    await panel().getByRole('tabpanel', { name: 'Overview' }).getByRole('table').first().waitFor()
    expect(await ui.axe('[data-settings]')).toEqual([])
  })
})

describe('on rc.8', () => {
  onHost({ version: 'rc.8' })

  it("changes its language in place, with its entry in the host's Settings", expectLanguageChange)

  it("fits on one screen of the host's Settings, and a preset reaches the model", async () => {
    await ui.page.getByRole('region', { name: 'Auto Effort is on' }).waitFor()
    await expectOneScreen()
    await saving(() => radio('Preset', 'Save money').click())
    expect(await effortOf(hard)).toBe('high')
  })
})
