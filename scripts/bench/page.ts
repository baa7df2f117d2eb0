import { openPage, selectors } from '../host/browser.ts'
import { alternately, forBoth, type Pair, type ProbedHost } from './hosts.ts'
import { type Line, pairedLine } from './table.ts'

const LOADS = 11

/** Runs in the page. */
function markWhenShown(selector: string) {
  const observer = new MutationObserver(() => {
    if (!document.querySelector(selector)) return
    performance.mark('shown')
    observer.disconnect()
  })
  observer.observe(document, { subtree: true, childList: true, attributes: true })
}

async function openTab(host: ProbedHost) {
  const { page, close } = await openPage(host, { language: 'zh' })
  await page.addInitScript(markWhenShown, selectors.composer)
  await page.goto('about:blank')
  return { host, page, close }
}

export async function measurePage(hosts: Pair<ProbedHost>): Promise<Line[]> {
  const tabs = await forBoth(hosts, openTab)
  const loads = await alternately(tabs, LOADS, async ({ host, page }) => {
    await page.goto(host.url)
    const mark = await page.waitForFunction(() => performance.getEntriesByName('shown')[0]?.startTime)
    const shownAt = (await mark.jsonValue())!
    if (host.withPlugin) await page.locator(`${selectors.capsuleSlot} button`).first().waitFor()
    await page.goto('about:blank')
    return shownAt
  })
  await forBoth(tabs, ({ close }) => close())
  return [pairedLine('Page load, until the composer shows', loads)]
}
