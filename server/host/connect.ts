import type { State } from '../contract/routes.ts'
import { createAdvice } from './advice/index.ts'
import { followLanguage } from './command/language.ts'
import { createCommand } from './command/register.ts'
import { warmCompaction } from './effort/compaction.ts'
import { watchMenu } from './effort/menu.ts'
import { createModels } from './effort/models.ts'
import { createNotices } from './effort/notice.ts'
import { followRefusals } from './effort/refusal.ts'
import { chooseSetter } from './effort/setter.ts'
import { createListener } from './listen.ts'
import type { Services } from './services.ts'
import { createAttach } from './session/attach.ts'
import { followInbox } from './session/inbox.ts'
import { followLogEntry } from './session/log-entries.ts'
import { followTools } from './session/tools.ts'
import { upcomingIn } from './session/upcoming.ts'
import { confine } from './subagents/confine.ts'
import { followNamedEfforts } from './subagents/named-efforts.ts'
import { createSubagentTools } from './subagents/register.ts'
import type { Agent, Context } from './types.ts'

/** Hosts differ in which of these they have. */
const MODEL_EVENTS = [
  'llm/adapters-updated',
  'llm/models-updated',
  'settings/updated',
  'settings/document-updated',
] as const

/** Every host event has its one listener here, so the order of the lines is the order of the work. */
export function connect(ctx: Context, shared: Omit<Services, 'ctx' | 'models'>) {
  const services: Services = { ...shared, ctx, models: createModels(ctx, shared.faults) }
  const { sessions, preferences, models, faults } = services
  const { attachSession, findForkSource } = createAttach(services)
  const { on, amend, wrap } = createListener(services, attachSession)
  const language = followLanguage(services)
  const advice = createAdvice(services)
  const inbox = followInbox(services)
  const tools = followTools(services)
  const refusals = followRefusals(services)
  const namedEfforts = followNamedEfforts(services)
  const subagentTools = createSubagentTools(services)
  const command = createCommand(services, language)
  const menu = watchMenu(services)
  const setterFor = chooseSetter(services, menu, advice)
  const addNotice = createNotices(services, language, advice.isDue)

  const agents = () => ctx.get('agents')?.list() ?? []
  const update = (agent: Agent | undefined) =>
    agent && faults.contain('host', () => setterFor(agent).update(agent), agent.session.id)
  const checkSettings = async () => preferences.checkAgainst(await models.catalog())
  let firstCheck: Promise<void> | undefined

  async function prepare(agent: Agent): Promise<void> {
    subagentTools.equip(agent)
    command.register()
    // By the time an agent exists, the host has its providers.
    firstCheck ??= checkSettings().catch((error) => faults.report('host', error))
    await Promise.all([findForkSource(agent), setterFor(agent).prepare(agent)])
  }

  on('agent/created', ({ agent }) => {
    confine(agent)
    return prepare(agent)
  })
  on('agent/disposed', ({ agent }) => subagentTools.forget(agent))
  on('agent/inbox/inserted', ({ agent, message }) => {
    inbox.onInserted(agent, message)
    update(agent)
  })
  on('agent/inbox/discarded', ({ agent, message }) => inbox.onDiscarded(agent, message))

  on('agent/inbox/claimed', ({ agent, message, turn }) => {
    sessions.startTurn(agent.session.id, turn)
    namedEfforts.onBrief(agent, message)
    const judged = inbox.onClaimed(agent, message)
    if (judged) advice.noteMessage(agent, judged, setterFor(agent).canWait)
    update(agent)
  })

  amend('agent/pre-step', addNotice)
  amend('agent/request', async (step, config) => {
    sessions.startTurn(step.agent.session.id, step.turn)
    const isWaiting = advice.isDue(step.agent)
    const amended = await setterFor(step.agent).onRequest(step, config)
    inbox.afterRequest(step.agent, isWaiting && step.signal.aborted)
    return amended
  })
  amend(
    'agent/request-error',
    ({ agent, failure }, action) => action ?? refusals.onError(agent, failure, setterFor(agent)),
  )
  wrap('llm/stream', (request, next) =>
    request.purpose === 'compaction' ? warmCompaction(services, request, next) : next(),
  )

  on('tools/result', (call, result) => {
    if (!call.agent) return
    tools.onResult(call.agent, call, result)
    advice.noteToolResult(call.agent, call, result)
    update(call.agent)
  })

  on('session/event', (session, entry) => {
    tools.onLogEntry(session, entry)
    namedEfforts.onLogEntry(session, entry)
    refusals.onLogEntry(session, entry)
    followLogEntry(services, session, entry)
    const agent = (entry.type === 'model/selection' || entry.type === 'turn/end') && ctx.get('agents')?.get(session.id)
    if (!agent || (entry.type === 'model/selection' && !menu.onLogged(agent, entry.data))) return undefined
    // The wait also takes us out of the log's listener, from which nothing may be logged.
    return setterFor(agent)
      .prepare(agent)
      .then(() => update(agent))
  })

  for (const event of MODEL_EVENTS)
    on(event, async () => {
      if (!firstCheck) return
      await Promise.all([models.refresh(), checkSettings(), language.refresh()])
      // A blank session follows the saved default, which may now be another model.
      await Promise.all(agents().map((agent) => setterFor(agent).prepare(agent)))
    })
  on('skills/change', () => advice.refreshSkills())

  sessions.onPick((session) => update(ctx.get('agents')?.get(session)))
  preferences.onChange(() => agents().forEach(update))
  for (const agent of agents()) {
    faults.contain('host', () => attachSession(agent), agent.session.id)
    prepare(agent).catch((error) => faults.report('host', error, agent.session.id))
  }

  return {
    models,
    checkSettings,
    upcoming: (session?: string) => upcomingIn(services, session),
    skillsIn: advice.skillsIn,
    opinionState: advice.opinionState,
    testRemoteJudge: advice.testRemoteJudge,
    commandName: command.name,
    isCommand: command.isCommand,
    hintLanguage: language.hint,
    settingsFile: (): State['hostSettings'] => (ctx.get('configEditor') ? 'cordis.patch.yml' : 'settings.yaml'),
  }
}
