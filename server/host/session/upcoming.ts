import { detailOf, Trouble } from '../../faults.ts'
import type { Upcoming } from '../../policy/forecast.ts'
import { NO_SELECTION, savedDefault, selectionOf, targetOf } from '../effort/selection.ts'
import type { Services } from '../services.ts'
import { waitingIn } from './inbox.ts'

/** Where a session's next message will go and what is ahead of it, whether or not its agent is loaded. */
export async function upcomingIn({ ctx, sessions, models }: Services, session: string | undefined): Promise<Upcoming> {
  const agent = session === undefined ? undefined : ctx.get('agents')?.get(session)
  const stored = session === undefined ? undefined : sessions.state(session)
  const selection = (agent ? selectionOf(agent) : (stored?.chosen ?? stored?.sent)) ?? savedDefault(ctx)
  const model = selection ? await models.lookUpBriefly(selection) : detailOf(new Trouble('trouble.noModel'))
  return {
    target: targetOf(ctx, selection ?? NO_SELECTION, model, agent?.session.header.cwd ?? stored?.workspace),
    queue: waitingIn(agent, 'nextTurn'),
    steering: waitingIn(agent, 'nextStep'),
    isRunning: agent?.status === 'running',
  }
}
