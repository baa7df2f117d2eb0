import { describe, expect, it } from 'vitest'
import { calling, image, selectors } from '../host/index.ts'
import { easy, hard, ordinary } from '../messages.ts'
import { controls, OURS, sharedPage } from './ui-page.ts'

const ui = sharedPage()

const write = (name: string) => ({ name: 'write', args: { file_path: `${name}-${crypto.randomUUID()}`, content: 'x' } })
const edits = (count: number) => calling(...Array.from({ length: count }, () => write('file')))
const badge = () => ui.button(/^Effort for this reply/).last()
const turnsEnded = (count: number) => expect.poll(() => ui.page.locator(selectors.endedTurn).count()).toBe(count)

/** Gives the efforts of the requests that go out while `act` runs. */
async function effortsDuring(act: () => Promise<unknown>) {
  const before = ui.host.model.turns().length
  await act()
  return ui.host.model
    .turns()
    .slice(before)
    .map(({ effort }) => effort)
}

/** Sends a message whose first reply is kept back, and gives the function that lets it go. */
async function startTurn(text: string) {
  const held = ui.host.model.hold()
  await ui.submit(text)
  await held.arrived()
  return held.release
}

it('previews each draft, sends that, and shows it on the capsule and under the reply', async () => {
  for (const [text, effort] of [
    [`/tmp is full, ${easy}`, null],
    [easy, 'low'],
    [ordinary, 'high'],
    [hard, 'max'],
  ]) {
    await ui.type(text)
    await ui.settled()
    await expect.poll(ui.label).toMatch(new RegExp(`^PREVIEW · ${effort ?? '\\w'}`))
    if (!effort) continue
    expect(await ui.efforts(text)).toEqual([effort])
    await ui.shows(`AUTO · ${effort}`)
    await expect.poll(() => badge().textContent()).toBe(effort)
  }
})

it('previews an attached image, a marker deep in a long draft, and an unknown one', async () => {
  await ui.type(`${'log line. '.repeat(4500)} [effort=max] ${'log line. '.repeat(4500)}`)
  await ui.shows('ONCE · max')
  await ui.type(`[effort=ultra] ${easy}`)
  await ui.note.getByText('no effort called “ultra”').waitFor()
  await ui.type('thanks')
  await ui.shows('PREVIEW · low')
  const file = { name: 'screen.png', mimeType: image.mediaType, buffer: Buffer.from(image.data, 'base64') }
  await ui.page.locator('[data-composer-card] input[type=file]').setInputFiles(file)
  await ui.shows('PREVIEW · high')
  expect(await ui.efforts('thanks')).toEqual(['high'])
})

it('flips with the caret left in the composer, ignores a click beside it, and another tab follows', async () => {
  const tab = await ui.page.context().newPage()
  await tab.goto(ui.host.url)
  await controls(tab).shows('AUTO')
  await ui.page.bringToFront()
  const { x, y } = await ui.capsule.boundingBox()
  await ui.page.mouse.click(x - 10, y + 14)
  await ui.composer.focus()
  await ui.capsule.click()
  await ui.shows('MANUAL · high')
  expect(await ui.composer.evaluate((composer) => composer === document.activeElement)).toBe(true)
  await controls(tab).shows('MANUAL · high')
  await tab.close()
})

it('brings a pin back by Undo after a double click', async () => {
  await ui.submit('/effort low')
  await ui.shows('MANUAL · low')
  await ui.capsule.dblclick()
  await ui.shows('MANUAL · high')
  await ui.button('Undo').click()
  await ui.shows('MANUAL · low')
  expect(await ui.efforts(hard)).toEqual(['low'])
  expect((await ui.host.state()).mode).toBe('auto')
})

it('offers max once over a pinned low, and is back at low for the message after', async () => {
  await ui.send('From now on use low effort')
  await ui.button('Pin low').click()
  await ui.shows('MANUAL · low')
  await ui.button('Dismiss').click()
  await ui.type(hard)
  await ui.button('Use max once').click()
  await ui.shows('ONCE · max')
  expect(await ui.efforts(hard)).toEqual(['max'])
  await ui.type(ordinary)
  await ui.settled()
  await ui.shows('MANUAL · low')
  expect(await ui.efforts(ordinary)).toEqual(['low'])
})

it("steps the draft's tier by keyboard, and is in the host's list of shortcuts", async () => {
  await ui.type(easy)
  await ui.shows('PREVIEW · low')
  for (const label of ['ONCE · high', 'ONCE · max', 'PREVIEW · low', 'ONCE · high']) {
    await ui.page.keyboard.press('Control+Alt+Period')
    await ui.shows(label)
  }
  expect(await ui.composer.innerText()).toBe(easy)
  expect(await ui.efforts(easy)).toEqual(['high'])
  await ui.page.keyboard.press('Control+Slash')
  await ui.page.getByRole('dialog').getByText("Step the next message's effort").waitFor()
})

it('prices a hold, and drops it in one click', async () => {
  await ui.send(`${hard}, context 400k`)
  await ui.type(easy)
  await expect.poll(() => ui.note.textContent()).toMatch(/low would do.*about \$0\.\d+ extra/)
  await ui.button('Drop now').click()
  await ui.shows('PREVIEW · low')
  expect(await ui.efforts(easy)).toEqual(['low'])
})

it('thinks harder in one click, leaves the draft alone, and says when it is at the top', async () => {
  await ui.send(ordinary)
  await ui.type('my draft')
  const efforts = await effortsDuring(() =>
    ui
      .button('Think harder')
      .click()
      .then(() => turnsEnded(2)),
  )
  expect(efforts).toEqual(['max'])
  expect(await ui.composer.innerText()).toBe('my draft')
  await ui.button('Think harder · at the top').click({ force: true })
  expect(await ui.dialog.textContent()).toContain('top level')
})

describe('a running turn', () => {
  it('is hurried from its next request', async () => {
    ui.host.model.script(edits(4))
    const efforts = await effortsDuring(async () => {
      const release = await startTurn(hard)
      await ui.button('Hurry').waitFor()
      // The host would fold its chip into an icon if we crowded the row.
      expect(await ui.chip.innerText()).toContain('Flash')
      await ui.button('Hurry').click()
      await ui.shows('HURRY · max → low')
      expect(await ui.axe(OURS)).toEqual([])
      release()
      await turnsEnded(1)
    })
    expect(efforts).toEqual(['max', 'low', 'low', 'low', 'low'])
    await expect.poll(() => badge().textContent()).toBe('max → low')
  })

  it('is followed as it rises, and its reasons tell the course', async () => {
    ui.host.model.script(edits(5))
    const risen = ui.host.model.hold(({ effort }) => effort === 'high')
    await ui.submit(easy)
    await risen.arrived()
    await ui.shows('AUTO · high')
    risen.release()
    await turnsEnded(1)
    await badge().click()
    expect(await ui.dialog.locator('p').first().textContent()).toMatch(
      /^Went low → high at step \d: it edited \d files/,
    )
    await ui.dialog.getByRole('img', { name: /^Steps 1–\d: low; Steps \d–6: high$/ }).waitFor()
  })

  it('counts the queue in the preview, and gives a one-off to the message sent after it', async () => {
    const efforts = await effortsDuring(async () => {
      const release = await startTurn(easy)
      await ui.submit(hard)
      await ui.type('continue')
      await ui.shows('PREVIEW · max')
      await ui.open()
      await ui.pick('Next message', 'low')
      await ui.close()
      await ui.submit(ordinary)
      await ui.shows('AUTO · low')
      release()
      await turnsEnded(3)
    })
    expect(efforts).toEqual(['low', 'max', 'low'])
  })

  it('looks stopped or failed when it was', async () => {
    const release = await startTurn(ordinary)
    await ui.page.getByRole('button', { name: /^Stop/ }).click()
    await expect.poll(() => badge().textContent()).toBe('high · stopped')
    release()
    ui.host.model.script(() => ({ status: 402 }))
    await ui.send(ordinary)
    await expect.poll(() => badge().textContent()).toBe('high · failed')
  })
})

it('asks nothing while an input method composes', async () => {
  const asked: string[] = []
  const note = (request) => request.url().endsWith('/preview') && asked.push(request.postDataJSON().text)
  ui.page.on('request', note)
  await ui.composer.focus()
  const keyboard = await ui.page.context().newCDPSession(ui.page)
  await keyboard.send('Input.imeSetComposition', { text: 'xiexie', selectionStart: 6, selectionEnd: 6 })
  await ui.page.waitForTimeout(500)
  await keyboard.send('Input.insertText', { text: '谢谢' })
  await ui.shows('PREVIEW · low')
  ui.page.off('request', note)
  expect(asked).toEqual(['谢谢'])
})

it('reads Offline during a cut while chat goes on, and recovers unaided', async () => {
  await ui.page.route('**/auto-effort/**', (route) => route.abort())
  expect(await ui.efforts(easy)).toEqual(['low'])
  await ui.shows('Offline')
  expect(await ui.axe(OURS)).toEqual([])
  await ui.page.unrouteAll({ behavior: 'wait' })
  await ui.shows('AUTO · low')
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
  await ui.refocus()
  await expect.poll(() => crashed.click().then(() => ui.capsule.count())).toBe(1)
  await ui.shows('AUTO · max')
  expect(ui.errors.splice(0).join()).toContain('TypeError')
})

it('fits 360 px: the tool row stays on one line, and Think harder keeps its name', async () => {
  await ui.page.setViewportSize({ width: 360, height: 700 })
  const card = ui.page.locator('[data-composer-card]')
  await ui.send(easy)
  const [idle, thinkHarder] = [await card.boundingBox(), ui.button('Think harder')]
  expect((await thinkHarder.boundingBox()).width).toBeGreaterThan(80)
  const held = ui.host.model.hold()
  await thinkHarder.click()
  await ui.button('Hurry').waitFor()
  expect(await card.boundingBox()).toEqual(idle)
  await ui.button('Hurry').click()
  await ui.button('Undo').click()
  await ui.button('Hurry').waitFor()
  held.release()
  await turnsEnded(2)
})

it('reads Offline while the host is down, and thinks harder after its restart', async () => {
  await ui.send(ordinary)
  await ui.host.shutDown()
  await ui.refocus()
  await ui.shows('Offline')
  await ui.host.restart()
  await ui.page.reload()
  expect(
    await effortsDuring(() =>
      ui
        .button('Think harder')
        .click()
        .then(() => turnsEnded(2)),
    ),
  ).toEqual(['max'])
  // The host's own page complains of every attempt to reconnect.
  ui.errors.length = 0
})
