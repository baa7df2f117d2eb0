import { afterEach, expect, it } from 'vitest'
import { selectors } from '../host/index.ts'
import { startRemoteJudge } from '../host/remote-judge.ts'
import { easy, hard, ordinary } from '../messages.ts'
import { createSaboteur } from './fixtures/saboteur.ts'
import { controls, sharedPage } from './ui-page.ts'

const saboteur = createSaboteur()
const ui = sharedPage({ env: saboteur.env })

const refocus = () => ui.page.evaluate(() => window.dispatchEvent(new Event('focus')))
const popover = () => ui.dialog.textContent()

async function configure(settings: object) {
  await ui.host.post('settings', settings)
  await refocus()
}

afterEach(async () => {
  saboteur.mend()
  const { saved } = await ui.host.get('settings')
  await ui.host.post('settings', Object.fromEntries(saved.map((key: string) => [key, null])))
})

it('introduces itself once in a browser, in all of its tabs', async () => {
  const browser = await ui.page.context().browser()!.newContext({ locale: 'en-US' })
  const [first, second] = [await browser.newPage(), await browser.newPage()]
  for (const tab of [first, second]) {
    await tab.goto(ui.host.url)
    await expect.poll(() => controls(tab).note.textContent()).toContain('not the model chip')
  }
  await controls(second).note.getByRole('button', { name: 'Dismiss' }).click()
  await expect.poll(() => controls(first).note.textContent()).toBe('')
  await first.reload()
  await expect.poll(controls(first).label).toMatch(/^AUTO/)
  expect(await controls(first).note.textContent()).toBe('')
  await browser.close()
})

it('says that it is loading, and what to do with an empty history', async () => {
  const answer = Promise.withResolvers<void>()
  await ui.page.route('**/auto-effort/state*', (route) => answer.promise.then(() => route.continue()))
  await ui.page.reload()
  await ui.open()
  expect(await popover()).toContain('Loading…')
  answer.resolve()
  await expect.poll(popover).toContain('Send a message')
})

it("shows each session its own effort, and does not hand one session's pin to another", async () => {
  await ui.send(`Mine: ${hard}`)
  await ui.submit('/effort max')
  await expect.poll(ui.label).toBe('MANUAL · max')
  await ui.page.getByRole('button', { name: 'New session', exact: true }).first().click()
  await expect.poll(ui.label).toBe('AUTO · waiting')
  await ui.page
    .getByText(/^Mine: /)
    .first()
    .click()
  await expect.poll(ui.label).toBe('MANUAL · max')
})

it('lets a late reply lose to a click', async () => {
  const [read, late] = [Promise.withResolvers<void>(), Promise.withResolvers<void>()]
  await ui.page.route(
    '**/auto-effort/state*',
    async (route) => {
      const response = await route.fetch()
      read.resolve()
      await late.promise
      await route.fulfill({ response, headers: { ...response.headers(), 'x-late': 'yes' } })
    },
    { times: 1 },
  )
  await refocus()
  await read.promise
  await ui.saving(() => ui.capsule.click())
  const labels = await ui.watchLabel()
  const arrived = ui.page.waitForResponse((response) => 'x-late' in response.headers())
  late.resolve()
  await (await arrived).finished()
  await ui.open()
  expect(await labels()).toEqual(['MANUAL'])
})

it('touches nothing of ours but the capsule while the user types', async () => {
  await ui.send(easy)
  await expect.poll(ui.label).toBe('AUTO · low')
  const touched = await ui.page.evaluateHandle(() => {
    const roots = new Set<string>()
    for (const root of document.querySelectorAll('.ae-root')) {
      const slot = root.closest<HTMLElement>('[data-slot]')!.dataset.slot!
      const everything = { subtree: true, childList: true, attributes: true, characterData: true }
      new MutationObserver(() => roots.add(slot)).observe(root, everything)
    }
    return roots
  })
  expect(await ui.page.locator('.ae-badge').count()).toBe(1)
  await ui.composer.pressSequentially(ordinary)
  await expect.poll(ui.label).toBe('PREVIEW · high')
  expect(await touched.evaluate((roots) => [...roots])).toEqual(['conversation.input.right'])
})

it('keeps a fault in drawing inside its own element, while chat goes on', async () => {
  await ui.page.route('**/auto-effort/state*', async (route) => {
    const body = await (await route.fetch()).text()
    await route.fulfill({ contentType: 'application/json', body: body.replaceAll('"changes":[]', '"changes":null') })
  })
  await ui.send(easy)
  const crashed = ui.page.locator(selectors.capsuleSlot).getByRole('button', { name: 'Display error' })
  await crashed.waitFor()
  expect(await ui.efforts(hard)).toEqual(['max'])
  await ui.page.unrouteAll({ behavior: 'wait' })
  await refocus()
  await expect.poll(() => ui.page.locator('.ae-badge').count()).toBe(2)
  await expect.poll(() => crashed.click().then(() => ui.capsule.count())).toBe(1)
  await expect.poll(ui.label).toBe('AUTO · max')
  expect(ui.errors.splice(0).join()).toContain('TypeError')
})

it('reads OFF when switched off, and leads to the settings', async () => {
  await configure({ enabled: false })
  await expect.poll(ui.label).toBe('OFF')
  expect(await ui.efforts(easy)).toEqual(['high'])
  await ui.capsule.click()
  await ui.dialog.getByRole('button', { name: 'Open settings' }).click()
  await ui.dialog.getByRole('heading', { name: 'Settings', exact: true }).waitFor()
})

it('names the period, and the cap that it put on a turn', async () => {
  await configure({ costAware: true, periodOverride: 'peak' })
  expect(await ui.efforts(hard)).toEqual(['high'])
  await ui.open()
  await ui.dialog.locator('.ae-chart-bars i').click()
  expect(await popover()).toContain('DeepSeek peak hours, fixed in the settings · capped at high')
  expect(await ui.dialog.getByRole('list', { name: 'Steps' }).getByRole('listitem').allTextContents()).toEqual([
    'Judged max',
    'Peak hours capped it from max to high',
    'Sent high to deepseek-v4-flash',
  ])
})

it('says where messages are judged, keeps drafts from there, and shows when the local judge stood in', async () => {
  const answers = [{ tier: 'max' }, { error: 'out of memory' }]
  const judge = await startRemoteJudge(() => answers.shift())
  await configure({ judgeUrl: judge.url, judgeTimeoutMs: 10_000 })
  await ui.type('an unsent draft')
  await expect.poll(ui.label).toMatch(/^PREVIEW · \w/)
  expect([...(await ui.efforts(easy)), ...(await ui.efforts(ordinary))]).toEqual(['max', 'high'])
  expect(judge.calls.map(({ question }) => question.task)).toEqual([easy, ordinary])
  await ui.open()
  await ui.dialog.getByRole('button', { name: /local judge stood in/ }).click()
  expect(await popover()).toContain('its reply held no valid tier')
  expect(await popover()).toContain(`judged at ${new URL(judge.url).host}`)
  await judge.stop()
})

it('speaks Chinese when the setting says so, whatever the host speaks', async () => {
  await configure({ language: 'zh' })
  await ui.send('彻底排查这个偶发的死锁')
  await expect.poll(ui.label).toBe('自动 · MAX')
  await ui.page.getByRole('button', { name: '本条回复的思考强度：MAX' }).click()
  expect(await ui.dialog.locator('blockquote mark').allTextContents()).toContainEqual(expect.stringContaining('死锁'))
})

it("says that deciding failed, and that the user's own effort went out", async () => {
  saboteur.breaks('judge', 'throw')
  expect(await ui.efforts(easy)).toEqual(['high'])
  await expect.poll(ui.label).toBe('AUTO · fault')
  await ui.open()
  await ui.dialog.getByRole('button', { name: /after a fault/ }).click()
  expect(await popover()).toContain('Fault in the judge: sabotaged')
  expect(await ui.axe('.ae')).toEqual([])
  await ui.close()
  saboteur.mend()
  await ui.send(hard)
  await expect.poll(ui.label).toBe('AUTO · max')
})

it('reads Offline while the host is down, and comes back with it unaided', async () => {
  await ui.send(hard)
  await ui.host.shutDown()
  await refocus()
  await expect.poll(ui.label).toBe('Offline')
  await ui.host.restart()
  await expect.poll(ui.label, { timeout: 90_000 }).toBe('AUTO · max')
  // The host's own page complains of every attempt to reconnect.
  ui.errors.length = 0
})
