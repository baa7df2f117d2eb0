import type { Services } from '../services.ts'
import type { Agent, Failure } from '../types.ts'
import type { EffortSetter } from './types.ts'

const NAMES_EFFORT = /effort|思考强度|推理强度/i
const OBJECTS = /invalid|unsupported|not supported|unknown|不支持|无效/i
/** "max" is also a word in errors about length. */
const ABOUT_LENGTH = /token|context|length/i

export function refuses({ status, code, message = '' }: Failure, effort: string): boolean {
  // The pi-ai adapter gives a code and no status.
  if (status === undefined ? code !== 'INVALID_REQUEST' : status !== 400 && status !== 422) return false
  const namesLevel = message.split(/[^\w-]+/).includes(effort)
  return NAMES_EFFORT.test(message) || (namesLevel && OBJECTS.test(message) && !ABOUT_LENGTH.test(message))
}

/** Remembers an effort of ours that the provider turned down, and has the request tried again at the next one. */
export function retryAfterRefusal(
  { sessions, models }: Services,
  agent: Agent,
  failure: Failure,
  setter: EffortSetter,
) {
  const { id } = agent.session
  const row = sessions.state(id).turn?.request?.row
  if (!row?.level || !row.effort || !refuses(failure, row.effort) || !models.refuse(row, row.effort)) return undefined
  sessions.dispatch(id, { type: 'refused' })
  setter.update(agent)
  return setter.canWait ? { kind: 'retry' } : undefined
}
