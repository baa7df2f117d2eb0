import { afterEach, describe, expect, it } from 'vitest'
import { models, runHeadless, startHost, stopAll } from '../host/index.ts'
import { startNewerHost } from '../host/newer/index.ts'
import { easy } from '../messages.ts'
import { effortsOf, faultsOf } from './fixtures/helpers.ts'

afterEach(stopAll)

const slowAccount = { account: { listingDelayMs: 2000 }, settings: { 'agent-default-model': models.account } }

describe.each([
  ['0.2.1', startHost],
  ['the stand-in for 0.2.2', startNewerHost],
])('on %s', (_, start) => {
  it('waits for a slow list of models, and follows an edit that takes efforts away', async () => {
    const host = await start(slowAccount)
    const session = await host.newSession()
    expect(await effortsOf(host, session, `[effort=max] ${easy}`)).toEqual(['max'])
    expect(host.model.listings()).toBe(1)
    expect(await faultsOf(host, session)).toEqual([])
    expect((await host.state()).hostSettings).toBe('cordis.patch.yml')

    await host.setDefaultModel(models.flash)
    expect(await effortsOf(host, await host.newSession(), easy)).toEqual(['low'])
    await host.rpc('settings.update', { ns: 'llm-deepseek', patch: { thinking: 'disabled' } })
    expect(await effortsOf(host, await host.newSession(), easy)).toEqual(['off'])
  })
})

it('waits for a slow list of models in a headless run, whose first look-up is for its only turn', async () => {
  const rows = ['credentials', 'authorization', 'deepseek-account'].map((id) => ({ id, disabled: false }))
  const { code, requests } = await runHeadless(`[effort=max] ${easy}`, { ...slowAccount, rows })
  expect([code, requests.map(({ effort }) => effort)]).toEqual([0, ['max']])
})
