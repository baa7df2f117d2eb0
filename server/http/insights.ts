import { Hono } from 'hono/tiny'
import * as v from 'valibot'
import { MAX_DAYS } from '../contract/insights.ts'
import { rowSchema } from '../contract/row.ts'
import { ruleSchema } from '../contract/rules.ts'
import { whole } from '../contract/values.ts'
import { tellingWords } from '../judge/keywords.ts'
import type { Insights } from '../store/insights/index.ts'
import { bodyOf, jsonUpTo, parse } from './input.ts'

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone }))
  } catch {
    return false
  }
}

const days = v.message(whole(1, MAX_DAYS), `must be a whole number from 1 to ${MAX_DAYS}`)
const timeZone = v.pipe(v.string(), v.check(isTimeZone, 'must be a time zone such as Asia/Shanghai'))
const turn = v.pick(rowSchema, ['task', 'project', 'provider', 'model', 'period', 'tier', 'reasons', 'changes'])

const overviewQuery = v.object({ days: v.optional(days, '7'), timeZone: v.optional(timeZone) })
const offerQuery = v.object({ session: v.pipe(v.string(), v.nonEmpty('must not be empty')) }, 'is required')
const wordsBody = v.object({ text: v.string() }, 'is required')
const trialBody = v.object({ rule: ruleSchema, turn: v.optional(turn) }, 'is required')
const offerBody = v.object({ turns: v.array(v.number()) }, 'is required')

export function insightRoutes(insights: Insights): Hono {
  const app = new Hono()

  app.get('/overview', async (c) => {
    const query = parse(overviewQuery, c.req.query())
    return c.json(await insights.overview(query.days, query.timeZone))
  })

  app.get('/rules/fired', async (c) => c.json(await insights.fired()))
  app.post('/rules/words', jsonUpTo(4), async (c) => c.json({ words: tellingWords((await bodyOf(c, wordsBody)).text) }))
  app.post('/rules/try', jsonUpTo(64), async (c) => {
    const body = await bodyOf(c, trialBody)
    return c.json(await insights.tryRule(body.rule, body.turn))
  })

  app.get('/rules/offer', async (c) =>
    c.json({ offer: await insights.offer(parse(offerQuery, c.req.query()).session) }),
  )
  app.post('/rules/offer', jsonUpTo(64), async (c) => {
    await insights.noteOffer((await bodyOf(c, offerBody)).turns)
    return c.json({})
  })
  return app
}
