import { isDeepStrictEqual } from 'node:util'
import type { Problem, Settings } from '../../contract/settings.ts'
import { applyLayer, flatten, type Flat } from './layer.ts'
import { type Available, doubtsAbout } from './problems.ts'

export class RefusedSettings extends Error {
  readonly problems: Problem[]

  constructor(problems: Problem[]) {
    super(problems.map(({ message }) => message).join(' '))
    this.problems = problems
  }
}

/** A client sees only the good rules, so its edit keeps the bad ones to be mended. Saving the good ones unchanged removes them. */
function withBadRules(typed: Flat, saved: Flat, before: { settings: Settings; problems: Problem[] }): Flat {
  const rules = typed.get('rules')
  if (!Array.isArray(rules) || isDeepStrictEqual(rules, before.settings.rules)) return typed
  const isBad = (_: unknown, index: number) =>
    before.problems.some(({ key, position }) => key === 'rules' && position === index + 1)
  return new Map(typed).set('rules', [...rules, ...[saved.get('rules')].flat().filter(isBad)])
}

/** The saved settings after a request, in which `null` resets a key or a group. It is taken whole or refused whole. */
export function editSaved(base: Settings, saved: Flat, request: Flat, available?: Available): Flat {
  const isTouched = (key: string) => request.has(key) || request.get(key.split('.')[0]!) === null
  const keys = flatten(base)
  const asked = new Map([...request].filter(([key, value]) => value !== null || !(keys.has(key) || saved.has(key))))
  const kept = new Map([...saved].filter(([key]) => !isTouched(key)))
  const before = applyLayer(base, saved, 'saved')
  const typed = applyLayer(applyLayer(base, kept, 'saved').settings, asked, 'request')
  const edited = new Map([...kept, ...withBadRules(typed.values, saved, before)])

  // A name that is already in force must not keep the user from changing the rest of its list.
  const inForce = doubtsAbout(flatten(before.settings), 'request', available).map(({ message }) => message)
  const doubts = doubtsAbout(typed.values, 'request', available).filter(({ message }) => !inForce.includes(message))
  const own = [...typed.problems, ...doubts]
  // A reset can leave another key on the wrong side of its partner.
  const caused = applyLayer(base, edited, 'saved').problems.filter(
    ({ key }) => !before.problems.some((old) => old.key === key),
  )
  if (own.length + caused.length > 0) throw new RefusedSettings(own.length > 0 ? own : caused)
  return edited
}
