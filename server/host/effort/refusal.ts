import { type Route, sameRoute } from '../../contract/efforts.ts'
import type { Services } from '../services.ts'
import type { Agent, Failure, LogEntry, Session } from '../types.ts'
import type { EffortSetter } from './types.ts'

const NAMES_EFFORT = /effort|思考强度|推理强度/i
const OBJECTS = /invalid|unsupported|not supported|unknown|不支持|无效/i
/** Errors about a limit speak of "max" and of the effort too. */
const ABOUT_SIZE = /token|context|length|size|exceed/i

export function refuses({ status, code, message = '' }: Failure, effort: string): boolean {
  // The pi-ai adapter gives a code and no status.
  if (status === undefined ? code !== 'INVALID_REQUEST' : status !== 400 && status !== 422) return false
  const namesLevel = message.split(/[^\w-]+/).includes(effort) && OBJECTS.test(message)
  return (namesLevel || NAMES_EFFORT.test(message)) && !ABOUT_SIZE.test(message)
}

/** Remembers each effort of ours that a provider turns down, and has the request tried again at the next one. */
export function followRefusals({ sessions, models }: Services) {
  /** The refusals that no answered retry has borne out yet. `isNew`: no other session had met it. */
  const unproven = new WeakMap<Session, { route: Route; effort: string; isNew: boolean }[]>()

  return {
    onError({ session }: Agent, failure: Failure, { canWait }: EffortSetter) {
      const route = sessions.state(session.id).turn?.request?.row
      const effort = route?.level && route.effort
      const earlier = unproven.get(session) ?? []
      if (!effort || !refuses(failure, effort)) return undefined
      if (earlier.some((each) => sameRoute(each.route, route) && each.effort === effort)) return undefined
      const { provider, model } = route
      const isNew = models.setRefused({ provider, model }, effort, true)
      if (!canWait) return undefined
      unproven.set(session, [...earlier, { route: { provider, model }, effort, isNew }])
      sessions.dispatch(session.id, { type: 'refused' })
      return { kind: 'retry' }
    },

    /** If the turn fails at the other efforts too, the effort was not the cause. */
    onLogEntry(session: Session, { type }: LogEntry): void {
      if (type !== 'assistant/message' && type !== 'turn/end') return
      const mistaken = type === 'turn/end' ? unproven.get(session)?.filter(({ isNew }) => isNew) : []
      for (const { route, effort } of mistaken ?? []) models.setRefused(route, effort, false)
      unproven.delete(session)
    },
  }
}
