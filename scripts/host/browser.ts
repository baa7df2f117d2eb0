import { join } from 'node:path'
import axe from 'axe-core'
import { chromium, type Page } from 'playwright-core'
import { tracked } from './cleanup.ts'
import type { Host } from './host.ts'
import { chromiumPath } from '../setup/chromium.js'
import { root } from '../setup/system.js'

const QUIET = ['--disable-background-networking', '--disable-component-update', '--disable-sync', '--disable-quic']

export const selectors = {
  composer: '[data-composer-card] :is(textarea, [contenteditable="true"])[data-phase="plain"]',
  capsuleSlot: '[data-slot="conversation.input.right"]',
  settingsButton: 'button:has([data-slot="settings.trigger"]), [data-slot="settings.launcher"] button',
  endedTurn: '[data-chat-flow-kind="turn-tail"]',
}

interface PageOptions {
  language?: 'en' | 'zh'
  colorScheme?: 'light' | 'dark'
  width?: number
  height?: number
  scale?: number
}

function watchErrors(page: Page) {
  const errors: string[] = []
  page.on('pageerror', (error) => errors.push(error.stack ?? error.message))
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()))
  return errors
}

/** The violations that axe finds inside the elements matching `selector`, one line each. */
async function accessibilityViolations(page: Page, selector: string) {
  await page.evaluate(axe.source)
  // Contrast measured halfway through a fade is wrong.
  await page.waitForFunction(() =>
    document.getAnimations().every((a) => a.playState !== 'running' || a.effect?.getTiming().iterations === Infinity),
  )
  const { violations } = await page.evaluate(
    (scope) => (window as unknown as { axe: typeof axe }).axe.run(scope),
    selector,
  )
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`))
}

/** Opens the host's page in a Chromium of its own, and waits for the composer. */
export async function openPage(host: Host, options: PageOptions = {}) {
  const { language = 'en', colorScheme = 'light', width = 1280, height = 800, scale = 1 } = options
  const browser = await chromium.launch({ executablePath: chromiumPath(), args: QUIET })
  const close = tracked(() => browser.close())
  const locale = language === 'zh' ? 'zh-CN' : 'en-US'
  const context = await browser.newContext({
    locale,
    colorScheme,
    viewport: { width, height },
    deviceScaleFactor: scale,
  })
  context.setDefaultTimeout(60_000)
  const page = await context.newPage()
  const errors = watchErrors(page)
  const composer = page.locator(selectors.composer)
  await page.goto(host.loginUrl())
  await composer.waitFor()

  /** Types the message and presses Enter. */
  async function submit(text: string) {
    await composer.fill(text)
    await composer.press('Enter')
  }

  /** Submits, waits until the page shows the turn's end, and gives the turn's model requests. */
  async function send(text: string) {
    const ended = page.locator(selectors.endedTurn)
    const [turns, requests] = [await ended.count(), host.model.turns().length]
    await submit(text)
    await ended.nth(turns).waitFor({ state: 'attached' })
    return host.model.turns().slice(requests)
  }

  /** Waits until the last session's turns have left the page, or `send` would count them. */
  async function newSession() {
    await page.getByRole('button', { name: 'New session', exact: true }).first().click()
    await page.locator(selectors.endedTurn).first().waitFor({ state: 'detached' })
  }

  /** Opens the host's Settings, which 0.2 keeps in its More menu, and gives the dialog. */
  async function openSettings() {
    await page.locator(selectors.settingsButton).click()
    if (host.version === '0.2') await page.getByRole('menuitem', { name: /Settings|设置/ }).click()
    return page.getByRole('dialog').first()
  }

  async function screenshot(name: string, selector?: string) {
    const path = join(root, 'test/screenshots', `${name}.png`)
    await (selector ? page.locator(selector) : page).screenshot({ path, animations: 'disabled' })
    return path
  }

  return {
    page,
    composer,
    /** Uncaught errors and console errors so far. */
    errors,
    type: (text: string) => composer.fill(text),
    submit,
    send,
    newSession,
    openSettings,
    axe: (selector: string) => accessibilityViolations(page, selector),
    screenshot,
    close,
  }
}
