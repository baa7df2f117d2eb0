import { readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { formatTokens } from '../../locale/format.ts'
import { easy, hard, ordinary } from '../messages.ts'
import { OURS, sharedPage } from './ui-page.ts'

const ui = sharedPage()

const text = () => ui.dialog.textContent()

it('holds a pin and a one-off at once, and clears each alone', async () => {
  await ui.open()
  await ui.pick('This session', 'low')
  await ui.pick('Next message', 'max')
  await ui.close()
  expect([...(await ui.efforts(easy)), ...(await ui.efforts(ordinary))]).toEqual(['max', 'low'])
  await ui.open()
  await ui.pick('Next message', 'high')
  await ui.pick('Next message', 'Same')
  await ui.shows('MANUAL · low')
  await ui.pick('This session', 'Auto')
  await ui.shows('AUTO')
})

it('works by keyboard alone, and closes on a click outside', async () => {
  const { keyboard, mouse } = ui.page
  await ui.more.focus()
  for (const key of ['Enter', 'Tab', 'Tab', 'Tab', 'ArrowRight', 'ArrowLeft', 'ArrowLeft']) await keyboard.press(key)
  expect(await ui.label()).toBe('AUTO')
  await keyboard.press('Space')
  await ui.shows('MANUAL · max')
  await ui.button('Undo').waitFor()
  for (const key of ['Tab', 'Tab', 'Enter']) await keyboard.press(key)
  await ui.shows('AUTO')
  await ui.close()
  expect(await ui.more.evaluate((button) => button === document.activeElement)).toBe(true)
  for (const closing of [() => mouse.click(640, 20), () => ui.more.click()]) {
    await ui.open()
    await closing()
    await ui.dialog.waitFor({ state: 'detached' })
  }
})

it("follows a pick in the host's model menu, which auto in another session leaves alone", async () => {
  await ui.send(`First: ${easy}`)
  await ui.chooseInMenu('Effort', 'max')
  await ui.shows('MANUAL · max')
  await ui.newSession()
  await ui.chooseInMenu('Effort', 'low')
  await ui.shows('MANUAL · low')
  await ui.capsule.click()
  await ui.note.getByText('This session is back on auto.').waitFor()
  await ui.page
    .getByText(/^First: /)
    .first()
    .click()
  await ui.shows('MANUAL · max')
  expect(await ui.efforts(easy)).toEqual(['max'])
})

it("names the user's own effort in manual, and the model menu's tick goes back to it", async () => {
  await ui.send(hard)
  await ui.shows('AUTO · max')
  await ui.capsule.click()
  await ui.shows('MANUAL · high')
  await expect.poll(() => ui.chip.textContent()).toContain('High')
  await ui.chooseInMenu('Effort', 'max')
  await ui.shows('MANUAL · max')
  expect(await ui.efforts(easy)).toEqual(['max'])
})

it('says what max once really sends on a model without max', async () => {
  await ui.chooseInMenu('Model', 'low-high')
  await ui.open()
  await ui.pick('Next message', 'max')
  await expect.poll(text).toContain('The next message gets high. This model has no max')
  await ui.close()
  expect(await ui.efforts(easy)).toEqual(['high'])
})

it('adds up on the receipt what the model reported, compaction included', async () => {
  const before = ui.host.model.requests.length
  await ui.send(`${hard}, context 100k`)
  await ui.send(ordinary)
  await ui.submit('/compact')
  await ui.open()
  await ui.dialog.getByRole('radio', { name: 'Receipt' }).check()
  await expect.poll(text).toContain('of which compaction (1)')
  const booked = ui.host.model.requests.slice(before).filter(({ kind }) => kind !== 'title')
  expect(await text()).toContain(
    `Output${formatTokens(booked.reduce((sum, { usage }) => sum + usage.output, 0))} tokens`,
  )
})

it('says that the preview is a local guess, who gave the second opinion, and what that cost', async () => {
  await ui.host.post('settings', { secondOpinion: 'always' })
  ui.host.model.script(() => ({ text: 'max' }), 'opinion')
  await ui.type(ordinary)
  await ui.shows('PREVIEW · high')
  expect(await ui.tooltip()).toContain('only the local guess')
  expect(await ui.efforts(ordinary)).toEqual(['max'])
  await ui.open()
  await ui.dialog.getByRole('button', { name: /^Fix the crash.*max/ }).click()
  expect(await text()).toContain('Sent max: your model gave a second opinion')
  await ui.dialog.getByRole('radio', { name: 'Receipt' }).check()
  await expect.poll(text).toContain('of which second opinions (1)')
})

it.each([
  ['light', 1280],
  ['dark', 360],
] as const)('gives axe nothing to find and stays on screen, in %s at %i px', async (colorScheme, width) => {
  await ui.page.emulateMedia({ colorScheme })
  await ui.page.setViewportSize({ width, height: 640 })
  await ui.send(easy)
  await ui.send(`${hard}, context 200k`)
  await ui.open()
  await ui.pick('Next message', 'high')
  await ui.dialog.getByRole('button', { name: /^Design the sharding/ }).click()
  await ui.dialog.getByText('How it was scored').click()
  expect(await ui.axe(OURS)).toEqual([])
  const box = await ui.dialog.boundingBox()
  expect([box.x, box.y, width - box.x - box.width].filter((margin) => margin < 8)).toEqual([])
  await ui.dialog.getByRole('radio', { name: 'Receipt' }).check()
  expect(await ui.axe(OURS)).toEqual([])
})

it("speaks the chosen language in the host's Settings too, and never English on a reload", async () => {
  await ui.host.post('settings', { language: 'zh' })
  await ui.refocus()
  await ui.shows('自动')
  await (await ui.openSettings()).getByRole('button', { name: '自动思考强度', exact: true }).waitFor()
  await ui.page.addInitScript((ours) => {
    const languages = (window.languages = new Set())
    const note = () => document.querySelectorAll(ours).forEach((root) => languages.add(root.lang))
    new MutationObserver(note).observe(document, { subtree: true, childList: true })
  }, OURS)
  await ui.page.reload()
  await ui.shows('自动')
  expect(await ui.page.evaluate(() => [...window.languages])).toEqual(['zh'])
  await ui.host.post('settings', { language: null })
  await ui.refocus()
  await ui.shows('AUTO')
})

it('offers a line for a model with no efforts, which works where it says to paste it', async () => {
  await ui.chooseInMenu('Model', 'no-reasoning')
  await ui.shows('AUTO · unsupported')
  await ui.open()
  expect(await text()).toContain('cordis.patch.yml')
  const line = await ui.dialog.locator('code').textContent()
  await ui.close()
  const file = join(ui.host.home, 'profiles/web/cordis.patch.yml')
  const pasted = (await readFile(file, 'utf8')).replace(/(id: no-reasoning\n\s*)reasoningEfforts: false/, `$1${line}`)
  await writeFile(file, pasted)
  await expect.poll(() => ui.refocus().then(ui.label)).toBe('AUTO')
  expect(await ui.efforts(hard)).toEqual(['max'])
})
