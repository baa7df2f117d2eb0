import { beforeAll, expect, it } from 'vitest'
import { localPlugin, openPage, selectors, startHost } from '../host/index.ts'
import { easy, hard } from '../messages.ts'
import { controls } from './ui-page.ts'

let host, ui

beforeAll(async () => {
  const other = localPlugin('other', new URL('fixtures/effort-command.js', import.meta.url))
  host = await startHost({ env: { AUTO_EFFORT: 'low' }, rows: [other] })
  const browser = await openPage(host)
  ui = { ...browser, ...controls(browser.page) }
})

it('shows AUTO_EFFORT as the source, with no mode to flip', async () => {
  await ui.shows('AUTO_EFFORT · low')
  expect((await ui.send(hard))[0].effort).toBe('low')
  await ui.capsule.click()
  await ui.dialog.getByText('AUTO_EFFORT=low').waitFor()
  await ui.close()
})

it('says that another plugin owns /effort, and thinks harder all the same', async () => {
  await ui.send(easy)
  await ui.open()
  await ui.dialog.getByText('Another plugin owns /effort. Use /auto-effort').waitFor()
  await ui.close()
  const ended = ui.page.locator(selectors.endedTurn)
  const turns = await ended.count()
  await ui.button('Think harder').click()
  await ended.nth(turns).waitFor({ state: 'attached' })
  expect(host.model.turns().at(-1).effort).toBe('high')
})
