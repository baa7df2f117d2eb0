import { expect, it } from 'vitest'
import { selectors } from '../host/index.ts'
import { easy, hard, ordinary } from '../messages.ts'
import { controls, sharedPage } from './ui-page.ts'

const ui = sharedPage()

it("previews each draft's effort, sends it, and shows it on the capsule, the reply and the host's chip", async () => {
  const widths = new Set<number>()
  for (const [text, effort] of [
    [easy, 'low'],
    [ordinary, 'high'],
    [hard, 'max'],
  ]) {
    await ui.type(text)
    await expect.poll(ui.label).toBe(`PREVIEW · ${effort}`)
    widths.add((await ui.capsule.boundingBox())!.width)
    expect(await ui.efforts(text)).toEqual([effort])
    await expect.poll(ui.label).toBe(`AUTO · ${effort}`)
    await expect.poll(() => ui.chip.textContent()).toMatch(new RegExp(`${effort}$`, 'i'))
    widths.add((await ui.capsule.boundingBox())!.width)
  }
  await ui.capsule.click()
  widths.add((await ui.capsule.boundingBox())!.width)
  expect(widths.size).toBe(1)

  await ui.page.reload()
  const badges = ui.page.getByRole('button', { name: /Effort for this reply/ })
  await expect.poll(() => badges.allTextContents()).toEqual(['low', 'high', 'max'])
  await badges.last().click()
  expect(await ui.dialog.locator('blockquote mark').allTextContents()).toContainEqual(
    expect.stringContaining('as hard as you can'),
  )
})

it('flips to manual and back with the caret left in the composer, and another tab follows', async () => {
  const other = await ui.page.context().newPage()
  await other.goto(ui.host.url)
  await expect.poll(controls(other).label).toMatch(/^AUTO/)
  await ui.composer.focus()
  await ui.saving(() => ui.capsule.click())
  expect(await ui.composer.evaluate((composer) => composer === document.activeElement)).toBe(true)
  await expect.poll(controls(other).label).toBe('MANUAL')
  await other.close()
  expect(await ui.efforts(easy)).toEqual(['high'])

  await ui.saving(() => ui.capsule.click())
  await ui.saving(() => ui.note.getByRole('button', { name: 'Undo' }).click())
  expect(await ui.efforts(hard)).toEqual(['high'])
  await ui.saving(() => ui.capsule.click())
  expect(await ui.efforts(easy)).toEqual(['low'])
})

it('shows a click in the next frame, and rolls it back when it cannot be saved', async () => {
  const refusal = Promise.withResolvers<void>()
  await ui.page.route('**/auto-effort/mode', async (route) => {
    await refusal.promise
    await route.fulfill({ status: 500, json: { error: 'disk full' } })
  })
  const nextFrame = await ui.capsule.evaluate((button: HTMLElement) => {
    button.click()
    return new Promise((resolve) => requestAnimationFrame(() => resolve(button.textContent)))
  })
  expect(nextFrame).toBe('MANUAL')
  const failed = ui.capsule.getByText('Switch failed').waitFor()
  refusal.resolve()
  await failed
  await expect.poll(ui.label).toBe('AUTO · waiting')
  expect(await ui.efforts(easy)).toEqual(['low'])
})

it('follows a marker and /effort, and offers max when a pinned low meets a hard draft', async () => {
  expect(await ui.efforts(`[effort=high] ${easy}`)).toEqual(['high'])
  await expect.poll(ui.label).toBe('ONCE · high')
  await ui.submit('/effort low')
  await expect.poll(ui.label).toBe('MANUAL · low')
  await ui.type(hard)
  await ui.saving(() => ui.note.getByRole('button', { name: 'Use max once' }).click())
  expect(await ui.efforts(hard)).toEqual(['max'])
  expect(await ui.efforts(ordinary)).toEqual(['low'])
  await expect.poll(ui.label).toBe('MANUAL · low')
})

it('says why a long session is held, and drops in one click', async () => {
  await ui.send(`${ordinary}, context 200k`)
  expect(await ui.efforts('thanks')).toEqual(['high'])
  await expect.poll(ui.label).toBe('AUTO · kept high')
  await ui.type(easy)
  await expect
    .poll(() => ui.note.textContent())
    .toMatch(/low would do; kept high, since switching would re-read \d+k tokens/)
  expect(await ui.label()).toBe('PREVIEW · kept high')
  await ui.note.getByRole('button', { name: 'Drop now' }).click()
  await expect.poll(ui.label).toBe('PREVIEW · low')
  expect(await ui.efforts(easy)).toEqual(['low'])
  await expect.poll(ui.label).toBe('AUTO · low')
})

it("keeps a note's buttons above the host's button that scrolls to the end", async () => {
  await ui.page.setViewportSize({ width: 360, height: 500 })
  await ui.send(ordinary)
  await ui.send(`${ordinary} again, context 200k`)
  await ui.page.locator('[data-chat-flow-kind="user"]').first().hover()
  await ui.page.mouse.wheel(0, -2000)
  await ui.page.getByRole('button', { name: /bottom/i }).waitFor()
  await ui.type(easy)
  await ui.note.getByRole('button', { name: 'Drop now' }).waitFor()
  const box = (await ui.page.getByRole('button', { name: /bottom/i }).boundingBox())!
  const centre = [box.x + box.width / 2, box.y + box.height / 2]
  expect(await ui.note.evaluate((note, [x, y]) => note.contains(document.elementFromPoint(x, y)), centre)).toBe(true)
})

it("gives a note's text the whole line on a phone", async () => {
  await ui.page.setViewportSize({ width: 360, height: 700 })
  await ui.send(`${ordinary}, context 200k`)
  await ui.type(easy)
  const action = (await ui.note.getByRole('button', { name: 'Drop now' }).boundingBox())!
  const text = (await ui.note.locator('p').boundingBox())!
  expect(action.y).toBeGreaterThanOrEqual(text.y + text.height)
})

it("shows a model's own efforts, and that a model has none", async () => {
  await ui.chooseInMenu('Model', 'top-only')
  expect(await ui.efforts(easy)).toEqual(['xhigh'])
  await expect.poll(ui.label).toBe('AUTO · low → xhigh')
  await ui.chip.getByText('Default').waitFor()
  await expect.poll(ui.chipDecoration).toBe('line-through')
  await ui.chooseInMenu('Model', 'no-reasoning')
  await expect.poll(ui.label).toBe('AUTO · unsupported')
  expect(await ui.efforts(hard)).toEqual([null])
  await ui.open()
  expect(await ui.dialog.locator('pre').textContent()).toContain('reasoningEfforts:')
  await ui.page.context().grantPermissions(['clipboard-read', 'clipboard-write'])
  await ui.dialog.getByRole('button', { name: 'Copy' }).click()
  await expect.poll(() => ui.page.evaluate(() => navigator.clipboard.readText())).toMatch(/^reasoningEfforts:\n/)
})

it('previews a draft that is too long for the route', async () => {
  await ui.type(`[effort=low] ${'日志'.repeat(20_000)}`)
  await expect.poll(ui.label).toBe('ONCE · low')
})

it('asks nothing while idle or while an input method composes', async () => {
  const tab = await ui.page.context().browser()!.newPage({ locale: 'en-US' })
  await tab.clock.install()
  await tab.goto(ui.host.url)
  const composer = tab.locator(selectors.composer)
  const { label, chip } = controls(tab)
  await expect.poll(() => chip.textContent()).toContain('Flash')
  await expect.poll(label).toMatch(/^AUTO/)
  await composer.fill(easy)
  await expect.poll(label).toBe('PREVIEW · low')
  await composer.fill('')

  const asked: string[] = []
  tab.on('request', (request) => request.url().includes('/auto-effort/') && asked.push(request.postDataJSON()?.text))
  const keyboard = await tab.context().newCDPSession(tab)
  await keyboard.send('Input.imeSetComposition', { text: 'xiexie', selectionStart: 6, selectionEnd: 6 })
  expect(await composer.inputValue()).toBe('xiexie')
  await tab.clock.fastForward('10:00')
  expect(await label()).toMatch(/^AUTO/)
  await keyboard.send('Input.insertText', { text: '谢谢' })
  await expect.poll(label).toBe('PREVIEW · low')
  expect(asked).toEqual(['谢谢'])
  await tab.close()
})

it.each([
  ['Offline', { contentType: 'text/html', body: '<!doctype html>' }],
  ['Access refused', { status: 403, json: { error: 'no' } }],
])('reads %s while chat goes on, and recovers', async (word, reply) => {
  await ui.page.route('**/auto-effort/**', (route) => route.fulfill(reply))
  expect(await ui.efforts(easy)).toEqual(['low'])
  await expect.poll(ui.label).toBe(word)
  await ui.open()
  expect(await ui.axe('.ae')).toEqual([])
  await ui.page.unrouteAll({ behavior: 'wait' })
  await ui.dialog.getByRole('button', { name: 'Retry' }).dispatchEvent('click')
  await expect.poll(ui.label).toBe('AUTO · low')
})

it('drops its word to stay on one line with the other chips in half a laptop screen', async () => {
  await ui.send(easy)
  await ui.page.setViewportSize({ width: 768, height: 700 })
  await expect.poll(() => ui.capsule.innerText()).toBe('low')
  const middle = (element) => element.boundingBox().then(({ y, height }) => Math.round(y + height / 2))
  const leftChip = ui.page.locator('[data-composer-card]').getByText('Workspace Write')
  await expect.poll(async () => Math.abs((await middle(ui.capsule)) - (await middle(leftChip)))).toBeLessThan(5)
})

it('keeps Send in the card and the popover on screen, at every width down to 360 px', async () => {
  await ui.chooseInMenu('Model', 'top-only')
  await ui.send(easy)
  const card = ui.page.locator('[data-composer-card]')
  const rightEdge = async (element) => element.evaluate((node) => node.getBoundingClientRect().right)
  for (const width of [900, 700, 640, 600, 480, 390, 360]) {
    await ui.page.setViewportSize({ width, height: 700 })
    const send = card.getByRole('button', { name: /^Send/ })
    await expect
      .poll(async () => (await rightEdge(card)) - (await rightEdge(send)), { message: `${width}` })
      .toBeCloseTo(9, 0)
  }
  await expect.poll(async () => (await ui.more.boundingBox())!.width).toBe(28)
  await ui.open()
  await expect.poll(() => rightEdge(ui.dialog)).toBeLessThanOrEqual(360)
  expect((await ui.dialog.boundingBox())!.x).toBeGreaterThanOrEqual(0)
  await ui.saving(() => ui.dialog.getByRole('radio', { name: /^max/ }).check())
  await ui.close()
  expect(await ui.efforts(easy)).toEqual(['max'])
})
