import { fields } from './fields.ts'
import { applyLayer, type Flat } from './layer.ts'
import type { Problem, Settings } from '../contract/settings.ts'

export class RefusedSettings extends Error {
  readonly problems: Problem[]

  constructor(problems: Problem[]) {
    super(problems.map(({ message }) => message).join('. '))
    this.problems = problems
  }
}

/** The saved settings after a request, in which `null` resets a key or a group. It is taken whole or refused whole. */
export function editSaved(base: Settings, saved: Flat, request: Flat): Flat {
  const isTouched = (key: string) => request.has(key) || request.get(key.split('.')[0]!) === null
  const kept = [...saved].filter(([key]) => !isTouched(key))
  const asked = [...request].filter(([key, value]) => value !== null || !(fields.has(key) || saved.has(key)))
  const before = applyLayer(base, saved, 'saved').problems
  const { values, problems } = applyLayer(base, new Map([...kept, ...asked]), 'request')

  const caused = problems.filter(({ key }) => isTouched(key) || !before.some((old) => old.key === key))
  const own = caused.filter(({ key }) => isTouched(key))
  if (caused.length > 0) throw new RefusedSettings(own.length > 0 ? own : caused)
  return new Map([...kept, ...[...values].filter(([key]) => isTouched(key))])
}
