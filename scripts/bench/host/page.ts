import { openPage, selectors } from '../../../test/host/index.ts'
import { inTurns, type ProbedHost } from './hosts.ts'
import { type Line, pairedLine } from './table.ts'

const LOADS = 21

/** Runs in the page. */
function noteWhenShown(selector: string) {
  const observer = new MutationObserver(() => {
    if (!document.querySelector(selector)) return
    window.shownAt = performance.now()
    observer.disconnect()
  })
  observer.observe(document, { subtree: true, childList: true, attributes: true })
}

export async function measurePage(plain: ProbedHost, ours: ProbedHost): Promise<Line[]> {
  const tabs = []
  for (const host of [plain, ours]) {
    const { page, close } = await openPage(host, { language: 'zh' })
    await page.addInitScript(noteWhenShown, selectors.composer)
    tabs.push({ host, page, close })
  }
  const [without, loads] = await inTurns(tabs, LOADS, async ({ host, page }) => {
    await page.goto(host.url)
    const shownAt = await (await page.waitForFunction(() => window.shownAt)).jsonValue()
    if (host.withPlugin) await page.locator(`${selectors.capsuleSlot} button`).first().waitFor()
    await page.goto('about:blank')
    return shownAt
  })
  for (const { close } of tabs) await close()
  return [pairedLine('Page load, until the composer shows', without, loads, 50)]
}
