import { expect, it } from 'vitest'
import { selectors } from '../host/index.ts'
import { easy, hard, ordinary } from '../messages.ts'
import { sharedPage } from './ui-page.ts'

const ui = sharedPage()

const radio = (name: string) => ui.dialog.getByRole('radio', { name: new RegExp(`^${name}`) })
const rows = () => ui.dialog.locator('.ae-history > li')
const figure = (name: string) => ui.dialog.locator(`dt:text-is("${name}") + dd`).textContent()
const focused = () =>
  ui.page.evaluate(() => document.activeElement!.ariaLabel ?? (document.activeElement as HTMLInputElement).value)

async function pick(...names: string[]) {
  await ui.open()
  await ui.saving(async () => {
    for (const name of names) await radio(name).check()
  })
  await ui.close()
}

it('pins the session, picks for one message, and goes back to auto', async () => {
  await pick('max')
  expect([...(await ui.efforts(easy)), ...(await ui.efforts(easy))]).toEqual(['max', 'max'])
  await pick('Next message', 'low')
  expect(await ui.label()).toBe('ONCE · low')
  expect([...(await ui.efforts(ordinary)), ...(await ui.efforts(easy))]).toEqual(['low', 'max'])
  await pick('Auto')
  expect(await ui.efforts('thanks')).toEqual(['low'])
})

it('takes the tier and its scope in either order', async () => {
  await ui.open()
  await ui.saving(() => radio('max').check())
  const moved = ui.page.waitForResponse((response) => response.request().postDataJSON()?.once === true)
  await radio('Next message').check()
  await moved
  await ui.close()
  expect([...(await ui.efforts(easy)), ...(await ui.efforts('thanks'))]).toEqual(['max', 'low'])
})

it('warns of a re-read before the pick, and the receipt then counts it', async () => {
  await ui.send(`${ordinary}, context 200k`)
  await ui.open()
  const warned = ui.dialog.getByRole('radio', { name: /re-reads \d{3}k/ })
  await expect.poll(() => warned.evaluateAll((all) => all.map((one) => one.value))).toEqual(['low', 'max'])
  await ui.saving(() => radio('low').check())
  await ui.close()
  expect(await ui.efforts(easy)).toEqual(['low'])
  await ui.open()
  await radio('Receipt').check()
  await expect.poll(() => figure('Re-read after switches')).toMatch(/^\d{3}k tokens$/)
  expect(await figure('Net saving, after re-reads')).toMatch(/^≈ −\$/)
})

it('applies a pick made mid-reply from the next request', async () => {
  const replies = [{ tools: [{ name: 'bash', args: { command: 'true', description: 'Does nothing' } }] }]
  ui.host.model.script(() => replies.shift())
  const held = ui.host.model.hold()
  const turn = ui.efforts(easy)
  await held.arrived()
  await pick('max')
  expect(await ui.label()).toBe('MANUAL · max')
  held.release()
  expect(await turn).toEqual(['low', 'max'])
})

it("pauses for an effort from the host's menu, resumes in one click, and strikes out the chip's stale effort", async () => {
  await ui.send(ordinary)
  await ui.chooseInMenu('Effort', 'max')
  await expect.poll(ui.label).toBe('MANUAL · max')
  expect(await ui.efforts(easy)).toEqual(['max'])
  expect(await ui.chipDecoration()).toBe('none')
  await ui.open()
  await ui.saving(() => ui.dialog.getByRole('button', { name: 'Resume auto' }).click())
  await ui.close()
  expect(await ui.efforts('thanks')).toEqual(['low'])
  await expect.poll(ui.chipDecoration).toBe('line-through')
})

it('works by keyboard alone', async () => {
  const press = async (...keys: string[]) => {
    for (const key of keys) await ui.page.keyboard.press(key)
  }
  await ui.send(easy)
  await ui.more.focus()
  await press('Shift+Tab')
  await ui.page.getByRole('tooltip').getByText('All sessions share the mode').waitFor()
  await press('Escape')
  await ui.page.getByRole('tooltip').waitFor({ state: 'hidden' })
  await ui.saving(() => press('Enter'))
  await ui.saving(() => press('Tab', 'Tab', 'Enter'))
  expect(await focused()).toBe('Auto Effort: AUTO · low')

  await press('Tab', 'Enter')
  await ui.dialog.waitFor()
  await press('Tab', 'Tab', 'Tab', 'Tab')
  expect(await focused()).toBe('auto')
  await ui.saving(() => press('ArrowRight'))
  await press('Tab', 'Tab', 'Tab', 'Enter')
  await ui.dialog.getByRole('list', { name: 'Reasons' }).waitFor()
  await ui.close()
  await expect.poll(focused).toBe('Effort options and history')
  expect(await ui.efforts(hard)).toEqual(['low'])
})

it('pages back through a long session, and its receipt adds up to what the model reported', async () => {
  const requests = await ui.send(`${ordinary} <b>{{now}}</b>`)
  for (let turn = 2; turn <= 23; turn++)
    requests.push(...(await ui.host.send(requests[0].session, turn % 2 ? ordinary : easy)))
  await ui.page.reload()
  await ui.open()
  await expect.poll(() => rows().count()).toBe(20)
  await ui.dialog.getByRole('button', { name: 'Show older' }).click()
  await expect.poll(() => rows().count()).toBe(23)
  expect(await rows().last().textContent()).toContain('<b>{{now}}</b>')

  await radio('Receipt').check()
  await ui.dialog.getByText('Covers all 23 recorded turns').waitFor()
  const sum = (part: string, among = requests) => among.reduce((total, { usage }) => total + usage[part], 0)
  const inK = (tokens: number) => `${Number((tokens / 1000).toPrecision(3))}k tokens`
  const atLow = requests.filter(({ effort }) => effort === 'low')
  const atMax = requests.filter(({ effort }) => effort === 'max')
  expect(await figure('Output')).toBe(inK(sum('output')))
  expect(await figure('Cache hit')).toBe(`${Math.floor((100 * sum('hit')) / (sum('hit') + sum('miss')))}%`)
  expect(await figure('Output saved')).toBe(`≈ ${inK(sum('output', atLow) - (sum('output', atMax) * 0.7) / 1.7)}`)
})

it('lists a subagent under the turn that started it', async () => {
  const replies = [
    { tools: [{ name: 'subagent', args: { description: 'Look', prompt: easy, run_in_background: false } }] },
  ]
  ui.host.model.script(() => replies.shift())
  expect(await ui.efforts(hard)).toEqual(['max', 'low', 'max'])
  await ui.open()
  await expect
    .poll(() => rows().getByRole('list', { name: 'Subagents' }).textContent())
    .toBe(`${easy} low Subagent · deepseek-v4-flash`)
})

it.each(['light', 'dark'] as const)('gives axe nothing to find, in %s', async (colorScheme) => {
  const expectClean = async () => expect(await ui.axe('.ae')).toEqual([])
  await ui.page.emulateMedia({ colorScheme })
  await ui.page.locator(colorScheme === 'dark' ? 'body[data-ds-dark-theme]' : 'body').waitFor()
  await ui.send(`${hard}, context 200k`)
  await ui.type(easy)
  await ui.note.getByRole('button', { name: 'Drop now' }).waitFor()
  await ui.capsule.hover()
  await ui.page.getByRole('tooltip').waitFor()
  await expectClean()
  await ui.open()
  await expectClean()
  await rows().last().getByRole('button').click()
  await expectClean()
  await radio('Receipt').check()
  await ui.dialog.getByText('Output saved').scrollIntoViewIfNeeded()
  await expectClean()
  await ui.page.route('**/auto-effort/mode', (route) => route.fulfill({ status: 500, json: { error: 'disk full' } }))
  await ui.saving(() => radio('low').click())
  await expectClean()
  await ui.close()
  await ui.page.getByRole('button', { name: /Effort for this reply/ }).click()
  await expectClean()
})

it('does not animate for someone who asks for reduced motion', async () => {
  const animation = () => ui.dialog.evaluate((surface) => getComputedStyle(surface).animationName)
  await ui.open()
  expect(await animation()).not.toBe('none')
  await ui.page.emulateMedia({ reducedMotion: 'reduce' })
  await expect.poll(animation).toBe('none')
})

it("follows the host's language at once, and names the period", async () => {
  await ui.host.rpc('settings.replace', { ns: 'locale', section: { preference: 'zh' } })
  try {
    await expect.poll(ui.label).toBe('自动 · 待判定')
    await ui.open()
    expect(await ui.dialog.textContent()).toMatch(/DeepSeek (高峰|空闲)时段，.+后结束/)
    await ui.close()
    await ui.page.locator(selectors.settingsButton).click()
    await ui.page.getByRole('dialog').getByRole('button', { name: '自动思考强度' }).click()
    await ui.page.getByRole('heading', { name: '自动思考强度' }).waitFor()
  } finally {
    await ui.host.rpc('settings.replace', { ns: 'locale', section: {} })
  }
})
