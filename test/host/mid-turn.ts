import type { Host } from '../../scripts/host/host.ts'
import { bash } from './tool-calls.ts'

/** Does `act` while the first request of a turn is unanswered; gives the efforts of all that then runs. */
export const midTurnOn =
  (host: Host) =>
  async (session, text, act, tools = [bash('true')]) => {
    const before = host.model.turns().length
    const replies = tools.map((tool) => ({ tools: [tool] }))
    host.model.script(() => replies.shift())
    const held = host.model.hold()
    const message = await host.prompt(session, text)
    await held.arrived()
    await act()
    held.release()
    await host.turnEnd(session, message)
    await host.idle(session)
    return host.model
      .turns()
      .slice(before)
      .map(({ effort }) => effort)
  }
