import type { Context } from 'hono'
import { Hono } from 'hono/tiny'
import { dictionaries } from '../../locale/index.ts'
import {
  type ErrorReply,
  type ModelsReply,
  type Preview,
  PREVIEW_BYTES,
  type PreviewRequest,
} from '../contract/routes.ts'
import { detailOf } from '../faults.ts'
import { nextDecision, preview } from '../policy/forecast.ts'
import { initialState } from '../policy/state.ts'
import { modelView } from '../policy/view.ts'
import { RefusedSettings, StoreError } from '../store/index.ts'
import {
  anyObject,
  BadRequest,
  bodyOf,
  emptyBody,
  jsonUpTo,
  modeBody,
  parse,
  previewBody,
  sessionBody,
  sessionQuery,
  stateQuery,
} from './input.ts'
import { insightRoutes } from './insights.ts'
import type { RouteServices } from './services.ts'
import { stateOf } from './state.ts'

export const PREFIX = '/auto-effort'

function serverError(c: Context, error: unknown) {
  const { detail, phrase } = detailOf(error)
  return c.json({ error: detail, phrase } satisfies ErrorReply, 500)
}

function refuseOtherMethods(app: Hono): void {
  for (const [path, routes] of Map.groupBy([...app.routes], (route) => route.path)) {
    const allow = [...new Set(routes.map(({ method }) => method))].join(', ')
    app.all(path.slice(PREFIX.length), (c) => c.json({ error: `This route takes ${allow}.` }, 405, { allow }))
  }
}

export function createRoutes(services: RouteServices): Hono {
  const { host, sessions, preferences, faults } = services
  const app = new Hono().basePath(PREFIX)
  const stateIn = (session: string | undefined) => (session === undefined ? initialState : sessions.state(session))

  async function previewOf({ session, text, hasImage, inSavedMode }: PreviewRequest): Promise<Preview> {
    const upcoming = await host.upcoming(session)
    const skills = await host.skillsIn(text, session, upcoming.target)
    const context = { ...sessions.context(), ...(session === undefined && !inSavedMode && { mode: 'auto' as const }) }
    const row = preview(stateIn(session), { by: 'human', text, hasImage }, upcoming, context, skills)
    return { ...row, isCommand: host.isCommand(text, session) }
  }

  app.get('/state', async (c) => c.json(await stateOf(services, parse(stateQuery, c.req.query()))))

  app.get('/mode', (c) => c.json({ mode: preferences.mode(), updatedAt: preferences.updatedAt() }))
  app.post('/mode', jsonUpTo(4), async (c) => {
    await sessions.change(await bodyOf(c, modeBody))
    return c.json({ mode: preferences.mode() })
  })

  for (const [language, words] of Object.entries(dictionaries))
    app.get(`/locale/${language}.json`, (c) => c.json(words, 200, { 'cache-control': 'private, max-age=300' }))

  app.post('/preview', jsonUpTo(PREVIEW_BYTES / 1024), async (c) => {
    const request = await bodyOf(c, previewBody)
    try {
      return c.json(await previewOf(request))
    } catch (error) {
      faults.report('judge', error, request.session)
      return serverError(c, error)
    }
  })

  app.get('/settings', async (c) => {
    await host.checkSettings()
    return c.json(preferences.view())
  })
  app.post('/settings', jsonUpTo(64), async (c) => {
    const changes = await bodyOf(c, anyObject)
    await host.checkSettings()
    await preferences.saveSettings(changes)
    return c.json(preferences.view())
  })

  app.get('/models', async (c) => {
    const { session } = parse(sessionQuery, c.req.query())
    const [{ target }, models] = await Promise.all([host.upcoming(session), host.models.all()])
    const { provider, model } = target.hostSelection
    return c.json({
      models: models.map((each) => modelView(each, preferences.settings())),
      current: provider ? { provider, model } : null,
      ownEffort: nextDecision(stateIn(session), target, sessions.context()).row.ownEffort,
    } satisfies ModelsReply)
  })

  app.post('/history/clear', jsonUpTo(4), async (c) => {
    await services.clearHistory((await bodyOf(c, sessionBody)).session)
    return c.json({})
  })

  // Only the saved address: this route must not become a way to call any other.
  app.post('/judge/test', jsonUpTo(4), async (c) => {
    await bodyOf(c, emptyBody)
    if (!preferences.settings().judgeUrl) throw new BadRequest('judgeUrl', 'is not set')
    return c.json(await host.testRemoteJudge())
  })

  app.route('/', insightRoutes(services.insights))
  refuseOtherMethods(app)
  app.notFound((c) => c.json({ error: 'No such route.' }, 404))
  app.onError((error, c) => {
    if (error instanceof BadRequest) return c.json(error.reply, 400)
    if (error instanceof RefusedSettings)
      return c.json({ error: error.message, field: error.problems[0]?.key, problems: error.problems }, 400)
    faults.report(error instanceof StoreError ? 'store' : 'host', error, c.req.query('session'))
    return serverError(c, error)
  })
  return app
}
