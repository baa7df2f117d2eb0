import { expect, it } from 'vitest'
import { calling, bash, selectors } from '../host/index.ts'
import { easy, hard, ordinary } from '../messages.ts'
import { OURS, sharedPage } from './ui-page.ts'

const ui = sharedPage({ version: 'rc.8' })

it('previews, picks and thinks harder on rc.8', async () => {
  await ui.type(easy)
  await ui.shows('PREVIEW · low')
  await ui.page.keyboard.press('Control+Alt+Period')
  await ui.shows('ONCE · high')
  expect(await ui.efforts(easy)).toEqual(['high'])
  await ui.type('my draft')
  await ui.button('Think harder').click()
  await ui.button('Effort for this reply: max').waitFor()
  expect(await ui.composer.inputValue()).toBe('my draft')
  await ui.open()
  expect(await ui.axe(OURS)).toEqual([])
})

it("says beside the picker that the model menu's tick is stale, which rc.8 cannot move", async () => {
  await ui.send(hard)
  await ui.shows('AUTO · max')
  await ui.capsule.click()
  await ui.shows('MANUAL · high')
  await ui.open()
  await ui.dialog.getByText('model menu ticks max, but your own effort is high').waitFor()
  await ui.close()
  expect(await ui.efforts(easy)).toEqual(['high'])
})

it('keeps its buttons inside the composer at 360 px, and hurries', async () => {
  await ui.page.setViewportSize({ width: 360, height: 700 })
  ui.host.model.script(calling(bash('true')))
  const held = ui.host.model.hold()
  await ui.submit(ordinary)
  await ui.button('Hurry').waitFor()
  const card = ui.page.locator('[data-composer-card]')
  const edges = await card.evaluate((element) =>
    [element, ...element.querySelectorAll('button')].map((each) => each.getBoundingClientRect().right),
  )
  expect(Math.max(...edges)).toBe(edges[0])
  await ui.button('Hurry').click()
  await ui.button('Undo').waitFor()
  held.release()
  await ui.page.locator(selectors.endedTurn).waitFor({ state: 'attached' })
  expect(ui.host.model.turns().at(-1).effort).toBe('low')
})
