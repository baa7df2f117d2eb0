import type { Advice } from '../advice/index.ts'
import type { Services } from '../services.ts'
import type { Agent } from '../types.ts'
import { setOnRequest } from './by-request.ts'
import { setBySelecting } from './by-selecting.ts'
import type { Menu } from './menu.ts'
import type { EffortSetter } from './types.ts'

const canSelect = (agent: Agent): boolean => typeof agent.model?.select === 'function'

/** Only an agent shows which way a host has, so the first one chooses for all. */
export function chooseSetter(services: Services, menu: Menu, advice: Advice): (agent: Agent) => EffortSetter {
  let setter: EffortSetter | undefined
  return (agent) => (setter ??= (canSelect(agent) ? setBySelecting : setOnRequest)(services, menu, advice))
}
