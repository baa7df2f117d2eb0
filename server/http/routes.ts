import type { Context, MiddlewareHandler } from 'hono'
import { bodyLimit } from 'hono/body-limit'
import { Hono } from 'hono/tiny'
import { describe } from '../faults.ts'
import type { connect } from '../host/connect.ts'
import type { Parts } from '../host/parts.ts'
import { modelView, preview } from '../policy/outlook.ts'
import { initialState } from '../policy/state.ts'
import { RefusedSettings } from '../settings/edit.ts'
import { StoreError } from '../store/disk.ts'
import { dictionaries } from '../words.ts'
import {
  anyObject,
  BadRequest,
  bodyOf,
  emptyBody,
  modeBody,
  parse,
  previewBody,
  sessionBody,
  sessionQuery,
  stateQuery,
} from './input.ts'
import { stateOf } from './state.ts'
import type { ModelsReply } from './wire.ts'

export const PREFIX = '/auto-effort'

/** Only JSON is taken: a page of another site cannot send that without asking first. */
function jsonUpTo(kilobytes: number): MiddlewareHandler {
  const tooLarge = (c: Context) => c.json({ error: `The body is over ${kilobytes} KB.` }, 413)
  const limit = bodyLimit({ maxSize: kilobytes * 1024, onError: tooLarge })
  return async (c, next) =>
    /^application\/json\s*(;|$)/i.test(c.req.header('content-type') ?? '')
      ? limit(c, next)
      : c.json({ error: 'The Content-Type must be application/json.' }, 415)
}

function refuseOtherMethods(app: Hono): void {
  for (const [path, routes] of Map.groupBy([...app.routes], (route) => route.path)) {
    const allow = [...new Set(routes.map(({ method }) => method))].join(', ')
    app.all(path.slice(PREFIX.length), (c) => c.json({ error: `This route takes ${allow}.` }, 405, { allow }))
  }
}

export function createRoutes(parts: Parts, { nextTarget, remote }: ReturnType<typeof connect>): Hono {
  const { sessions, preferences, models, faults } = parts
  const app = new Hono().basePath(PREFIX)

  app.get('/state', async (c) => c.json(await stateOf(parts, nextTarget, parse(stateQuery, c.req.query()))))

  app.get('/mode', (c) => c.json({ mode: preferences.mode(), updatedAt: preferences.updatedAt() }))
  app.post('/mode', jsonUpTo(4), async (c) => {
    await sessions.change(await bodyOf(c, modeBody))
    return c.json({ mode: preferences.mode() })
  })

  for (const [language, words] of Object.entries(dictionaries))
    app.get(`/locale/${language}.json`, (c) => c.json(words, 200, { 'cache-control': 'private, max-age=300' }))

  app.post('/preview', jsonUpTo(64), async (c) => {
    const { session, text } = await bodyOf(c, previewBody)
    const [target, world] = [await nextTarget(session), sessions.world()]
    try {
      return c.json(
        session === undefined
          ? preview(initialState, text, target, { ...world, mode: 'auto' })
          : preview(sessions.state(session), text, target, world),
      )
    } catch (error) {
      faults.report('judge', error, session)
      return c.json({ error: describe(error) }, 500)
    }
  })

  app.get('/settings', (c) => c.json(preferences.view()))
  app.post('/settings', jsonUpTo(64), async (c) => {
    await preferences.saveSettings(await bodyOf(c, anyObject))
    return c.json(preferences.view())
  })

  app.get('/models', async (c) => {
    const { provider, model } = (await nextTarget(parse(sessionQuery, c.req.query()).session)).offered
    const views = (await models.all()).map((each) => modelView(each, preferences.settings()))
    return c.json({ models: views, current: provider ? { provider, model } : null } satisfies ModelsReply)
  })

  app.post('/history/clear', jsonUpTo(4), async (c) => {
    await sessions.clearHistory((await bodyOf(c, sessionBody)).session)
    return c.json({})
  })

  // Only the saved address: this route must not become a way to call any other.
  app.post('/judge/test', jsonUpTo(4), async (c) => {
    await bodyOf(c, emptyBody)
    if (!preferences.settings().judgeUrl) throw new BadRequest('judgeUrl', 'is not set')
    return c.json(await remote.test())
  })

  refuseOtherMethods(app)
  app.notFound((c) => c.json({ error: 'No such route.' }, 404))
  app.onError((error, c) => {
    if (error instanceof BadRequest) return c.json(error.reply, 400)
    if (error instanceof RefusedSettings)
      return c.json({ error: error.message, field: error.problems[0]?.key, problems: error.problems }, 400)
    faults.report(error instanceof StoreError ? 'store' : 'host', error)
    return c.json({ error: describe(error) }, 500)
  })
  return app
}
