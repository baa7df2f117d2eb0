import { afterEach, beforeAll, beforeEach, expect } from 'vitest'
import { type Host, models, openPage, selectors, startHost } from '../host/index.ts'

type Browser = Awaited<ReturnType<typeof openPage>>

/** Our controls on a page of the host. */
export function controls(page: Browser['page']) {
  const slot = page.locator(selectors.capsuleSlot)
  const capsule = slot.locator('.ae-capsule-main')
  const more = slot.locator('[aria-haspopup="dialog"]')
  const dialog = page.locator('.ae-surface')
  const chip = page.locator('[data-slot="conversation.input.model"] [aria-haspopup="menu"]')
  return {
    capsule,
    more,
    dialog,
    chip,
    chipDecoration: () =>
      chip.locator('[class*="triggerEffort"]').evaluate((text) => getComputedStyle(text).textDecorationLine),
    note: slot.getByRole('status'),
    label: () => capsule.textContent(),
    /** Starts noting each label that the capsule takes; the returned function gives them. */
    async watchLabel() {
      const seen = await capsule.evaluateHandle((button) => {
        const labels = [button.textContent]
        const note = () => labels.at(-1) === button.textContent || labels.push(button.textContent)
        new MutationObserver(note).observe(button, { subtree: true, childList: true, characterData: true })
        return labels
      })
      return () => seen.jsonValue()
    },
    async open() {
      await more.click()
      await dialog.waitFor()
    },
    async close() {
      await page.keyboard.press('Escape')
      await dialog.waitFor({ state: 'detached' })
    },
    /** Does `act`, and waits until the change that it made is saved. */
    async saving(act: () => Promise<unknown>) {
      await Promise.all([page.waitForResponse('**/auto-effort/mode'), act()])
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
export function sharedPage(options?: Parameters<typeof startHost>[0]) {
  const ui = {} as Omit<Browser, 'close'> & ReturnType<typeof controls> & { host: Host }
  beforeAll(async () => {
    const host = await startHost(options)
    const browser = await openPage(host)
    Object.assign(ui, browser, controls(browser.page), { host })
    await ui.note.getByRole('button', { name: 'Dismiss' }).click()
  })
  beforeEach(async () => {
    const { host, page } = ui
    host.model.script()
    await host.post('mode', { mode: 'auto' })
    await host.rpc('settings.replace', { ns: 'agent-default-model', section: models.flash })
    await page.unrouteAll({ behavior: 'ignoreErrors' })
    await page.setViewportSize({ width: 1280, height: 800 })
    await page.emulateMedia({ colorScheme: 'light', reducedMotion: 'no-preference' })
    await page.keyboard.press('Escape')
    await page.getByRole('button', { name: 'New session', exact: true }).first().click()
    await expect.poll(() => page.locator(selectors.endedTurn).count()).toBe(0)
    await ui.type('')
    // The page hears of changes made behind its back when it regains the focus.
    await page.evaluate(() => window.dispatchEvent(new Event('focus')))
    await expect.poll(ui.label).toBe('AUTO · waiting')
    ui.errors.length = 0
  })
  // A request that a test made fail is logged by the browser itself.
  afterEach(() => expect(ui.errors.filter((error) => !error.startsWith('Failed to load resource'))).toEqual([]))
  return Object.assign(ui, { efforts: async (text: string) => (await ui.send(text)).map(({ effort }) => effort) })
}
