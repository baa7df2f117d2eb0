import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { selectors } from '../host/index.ts'
import { easy, hard, ordinary } from '../messages.ts'
import { sharedPage } from './ui-page.ts'

const ui = sharedPage()

/** `SEED` and `RUNS` try other sequences. */
const seed = Number(process.env.SEED ?? 15)
const numRuns = Number(process.env.RUNS ?? 3)

const TIERS = ['low', 'high', 'max']
const MESSAGES = [easy, ordinary, hard, 'thanks', 'continue', `[effort=low] ${hard}`, `${hard}, context 300k`]

const underWay = new Set()
let lastAnswered = 0

function followRequests() {
  ui.page.on('request', (request) => request.resourceType() === 'fetch' && underWay.add(request))
  for (const event of ['requestfinished', 'requestfailed']) {
    ui.page.on(event, (request) => underWay.delete(request) && (lastAnswered = Date.now()))
  }
}

/** Waits until the page has stopped asking, of the host or of us. */
const quiet = () => expect.poll(() => underWay.size === 0 && Date.now() - lastAnswered > 150).toBe(true)

async function pickIn(scope, name: string) {
  await ui.open()
  await ui.pick(scope, name)
  await ui.close()
}

const clickIfOffered = async (name: string) => (await ui.button(name).isVisible()) && ui.button(name).click()

const CONTROLS = {
  flip: () => ui.capsule.click(),
  'double click': () => ui.capsule.dblclick(),
  undo: () => clickIfOffered('Undo'),
  shortcut: () => ui.composer.press('Control+Alt+Period'),
  'no pin': () => pickIn('This session', 'Auto|No pin'),
  'no one-off': () => pickIn('Next message', 'Auto|Same'),
  ...Object.fromEntries(
    TIERS.flatMap((tier) => [
      [`pin ${tier}`, () => pickIn('This session', tier)],
      [`once ${tier}`, () => pickIn('Next message', tier)],
    ]),
  ),
  ...Object.fromEntries(['low', 'auto'].map((word) => [`/effort ${word}`, () => command(`/effort ${word}`)])),
  'menu low': () => ui.chooseInMenu('Effort', 'low'),
  'model without max': () => ui.chooseInMenu('Model', 'low-high'),
  'model with xhigh': () => ui.chooseInMenu('Model', 'three-levels'),
  async 'think harder'() {
    const ended = ui.page.locator(selectors.endedTurn)
    const count = await ended.count()
    if ((await clickIfOffered('Think harder')) !== false) await ended.nth(count).waitFor({ state: 'attached' })
  },
}

async function command(line: string) {
  await Promise.all([ui.page.waitForResponse('**/auto-effort/state*'), ui.submit(line)])
  await expect.poll(() => ui.composer.innerText().then((text) => text.trim())).toBe('')
}

/** The effort that the capsule names, as a user reads it: the last word of `ONCE · max → high` or `AUTO · kept max`. */
const promised = async () => (await ui.label()).split(' ').at(-1)

const round = fc.record({
  controls: fc.array(fc.constantFrom(...Object.keys(CONTROLS)), { minLength: 1, maxLength: 3 }),
  message: fc.constantFrom(...MESSAGES),
  /** The last control is used with the draft already typed, so its preview must be revised. */
  isTypedFirst: fc.boolean(),
})

async function play({ controls, message, isTypedFirst }) {
  for (const name of controls) {
    if (isTypedFirst && !name.startsWith('/')) await ui.type(message)
    await CONTROLS[name]()
    await quiet()
  }
  await ui.type(message)
  await ui.page.locator('[data-about="draft"][aria-busy="false"]').waitFor()
  await quiet()
  const promise = await promised()
  const efforts = (await ui.efforts(message)).map((effort) => effort ?? 'default')
  expect(efforts, `after ${controls.join(', ')}`).toEqual([promise])
  return promise
}

it('sends what the capsule promises, after any sequence of the controls', { timeout: numRuns * 180_000 }, async () => {
  followRequests()
  const sent = new Set<string>()
  const property = fc.asyncProperty(fc.array(round, { minLength: 6, maxLength: 6 }), async (rounds) => {
    await ui.reset()
    for (const each of rounds) sent.add(await play(each))
  })
  await fc.assert(property, { seed, numRuns, endOnFailure: true, unbiased: true })
  expect([...sent]).toEqual(expect.arrayContaining(TIERS))
})
