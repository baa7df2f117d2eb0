import { afterEach, beforeAll, beforeEach, expect } from 'vitest'
import { type Host, type HostOptions, openPage, selectors, startHost } from '../host/index.ts'

type Browser = Awaited<ReturnType<typeof openPage>>

/** Everything that the plugin draws. */
export const OURS = '[data-auto-effort]'

/** Our controls on a page of the host, in English. */
export function controls(page: Browser['page']) {
  const slot = page.locator(selectors.capsuleSlot)
  const capsule = slot.getByRole('button', { name: /^(Auto Effort: |自动思考强度：)/, includeHidden: true })
  const more = slot.locator('[aria-haspopup="dialog"]')
  const dialog = page.locator(OURS).getByRole('dialog')
  const chip = page.locator('[data-slot="conversation.input.model"] [aria-haspopup="menu"]')
  const label = () => capsule.textContent()
  const radio = (scope: 'This session' | 'Next message', name: string) =>
    dialog.getByRole('radiogroup', { name: scope }).getByRole('radio', { name: new RegExp(`^(${name})`) })

  /** Waits until no change and no preview is under way. */
  const settled = () => slot.locator('[data-tone][aria-busy="false"]').waitFor()

  return {
    capsule,
    more,
    dialog,
    chip,
    label,
    radio,
    settled,
    note: slot.getByRole('status'),
    button: (name: string | RegExp) => page.locator(OURS).getByRole('button', { name, exact: true }),
    tooltip: () => slot.getByRole('tooltip', { includeHidden: true }).textContent(),
    shows: (text: string) => expect.poll(label).toBe(text),
    /** The page hears of changes made behind its back when it regains the focus. */
    refocus: () => page.evaluate(() => window.dispatchEvent(new Event('focus'))),
    async open() {
      await more.click()
      await dialog.waitFor()
    },
    async close() {
      await page.keyboard.press('Escape')
      await dialog.waitFor({ state: 'detached' })
    },
    async pick(...choice: Parameters<typeof radio>) {
      await radio(...choice).click()
      await settled()
    },
    async chooseInMenu(part: 'Model' | 'Effort', name: string) {
      await chip.click()
      await page.getByRole('menuitem', { name: new RegExp(`^${part}`) }).click()
      await page.getByRole('menuitemradio', { name: new RegExp(`^${name}`, 'i') }).click()
      await page.getByRole('menu').waitFor({ state: 'detached' })
    },
  }
}

/** One host and one browser for the file. Each test starts on auto, in a new session, in a wide light window. */
export function sharedPage(options?: HostOptions) {
  const ui = {} as Omit<Browser, 'close'> & ReturnType<typeof controls> & { host: Host }

  async function reset() {
    const { host, page } = ui
    host.model.script()
    const { saved } = await host.get('settings')
    await host.post('settings', Object.fromEntries(saved.map((key: string) => [key, null])))
    await host.rpc('settings.replace', { ns: 'agent-default-model', section: host.models.flash })
    await page.unrouteAll({ behavior: 'ignoreErrors' })
    await page.setViewportSize({ width: 1280, height: 800 })
    await page.emulateMedia({ colorScheme: 'light', reducedMotion: 'no-preference' })
    await page.keyboard.press('Escape')
    await ui.type('')
    // The host reuses a session that has had no turn, and its picks with it.
    if ((await page.locator(selectors.endedTurn).count()) === 0 && (await ui.label()) !== 'AUTO') await ui.send('hello')
    await ui.newSession()
    await host.post('mode', { mode: 'auto' })
    await ui.refocus()
    await ui.shows('AUTO')
    ui.errors.length = 0
  }

  beforeAll(async () => {
    const host = await startHost(options)
    const browser = await openPage(host)
    Object.assign(ui, browser, controls(browser.page), { host })
    await ui.button('Got it').click()
  })
  beforeEach(reset)
  // A request that a test made fail is logged by the browser itself.
  afterEach(() => expect(ui.errors.filter((error) => !error.startsWith('Failed to load resource'))).toEqual([]))
  const efforts = async (text: string) => (await ui.send(text)).map(({ effort }) => effort)
  return Object.assign(ui, { reset, efforts })
}
