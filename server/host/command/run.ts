import { randomUUID } from 'node:crypto'
import { commandWords } from '../../../locale/command/index.ts'
import { wordAuto, wordHurry, wordPick, wordSent, wordStatus, wordWhy } from '../../../locale/command/replies.ts'
import { describeDetail } from '../../../locale/explain.ts'
import { describeOverview } from '../../../locale/insights/stats.ts'
import type { Language } from '../../../locale/translator.ts'
import { detailOf } from '../../faults.ts'
import { preview } from '../../policy/forecast.ts'
import type { OneOff } from '../../policy/state.ts'
import { sessionView } from '../../policy/view.ts'
import type { Services } from '../services.ts'
import { isChild } from '../session/messages.ts'
import { upcomingIn } from '../session/upcoming.ts'
import type { Agent, CommandReply } from '../types.ts'
import { parseRequest, type Request } from './parse.ts'

const success = (text: string): CommandReply => ({ kind: 'success', text })
const error = (text: string): CommandReply => ({ kind: 'error', text })

/** Gives the id of the message that will get the one-off. */
function reserve({ sessions }: Services, agent: Agent, oneOff: OneOff): string {
  const id = randomUUID()
  sessions.dispatch(agent.session.id, { type: 'reserved', id, oneOff })
  return id
}

function send(agent: Agent, id: string, text: string): void {
  // Any kind but `user` breaks a 0.2 session. In a child, only an rpcId tells the user from the parent.
  const source = { kind: 'user', ...(isChild(agent.session) && { rpcId: id }) }
  agent.followup({ id, role: 'user', content: [{ type: 'text', text }], source })
}

async function run(services: Services, agent: Agent, request: Request, language: Language): Promise<CommandReply> {
  const { sessions, insights } = services
  const { id: session } = agent.session
  const t = commandWords(language)
  const lastRow = async () => (await sessions.page(session, 1)).rows[0]

  async function view() {
    const upcoming = await upcomingIn(services, session)
    return sessionView(sessions.state(session), upcoming, sessions.context())
  }

  switch (request.action) {
    case 'status':
      return success(wordStatus(t, await view(), sessions.state(session).pick, await lastRow()))
    case 'why':
      return success(wordWhy(t, await lastRow()))
    case 'stats':
      return success(describeOverview(t, await insights.overview(request.days), request.days).join('\n'))
    case 'pick':
      await sessions.change({ session, pick: request.tier, once: request.once })
      return success(wordPick(t, request.tier, request.once, await view()))
    case 'send': {
      const upcoming = await upcomingIn(services, session)
      const id = reserve(services, agent, { tier: request.tier, from: 'command' })
      const [state, message] = [sessions.state(session), { id, by: 'human', text: request.text } as const]
      // The text goes first: a fault in the forecast must not cost it.
      send(agent, id, message.text)
      const row = services.faults.contain('judge', () => preview(state, message, upcoming, sessions.context()), session)
      return success(wordSent(t, row))
    }
    case 'auto':
    case 'manual':
      await sessions.change({ session, mode: request.action, pick: null })
      return success(wordAuto(t, request.action, await view()))
    case 'hurry': {
      const { running } = await view()
      if (running?.canHurry) await sessions.change({ session, hurry: true })
      return success(wordHurry(t, running))
    }
    case 'redo': {
      const { redo } = await view()
      // A second click may have been answered while we looked the model up.
      if (agent.status === 'running') return error(t('command.cannotRedo.running'))
      if ('refusal' in redo) return error(t(`command.cannotRedo.${redo.refusal}`))
      send(agent, reserve(services, agent, { tier: redo.level, from: 'redo' }), t('command.redoMessage'))
      return success(t('command.redo', { tier: t(`tier.${redo.level}`) }))
    }
  }
}

export async function runCommand(
  services: Services,
  agent: Agent,
  input: string,
  language: Language,
): Promise<CommandReply> {
  const t = commandWords(language)
  const request = parseRequest(input)
  // The reply repeats the arguments whole, since the composer no longer has them.
  if (!request) return error(t('command.badArgument', { argument: input.trim() }))
  return run(services, agent, request, language).catch((thrown) => {
    services.faults.report('host', thrown, agent.session.id)
    return error(t('command.failed', { detail: describeDetail(t, detailOf(thrown)) }))
  })
}
