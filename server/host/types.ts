import type { IncomingMessage, ServerResponse } from 'node:http'
import type { TokenCounts } from '../policy/events.ts'

// The part of DSH that we use, in both 0.1 and 0.2. Importing the host's own types would tie us to one version.

export type Dispose = () => void

export interface CallConfig {
  provider: string
  model: string
  reasoningEffort?: string
}

export interface Block {
  type: string
  text?: string
}

export interface Message {
  id: string
  role: string
  content: Block[]
  source: { kind: string; rpcId?: string; senderSessionId?: string; form?: string; summary?: string }
}

interface LogData {
  'turn/start': { turn: number }
  'turn/end': { turn: number; reason: { kind: string } | null }
  'user/message': Message
  'assistant/message': { message: Message; usage?: TokenCounts; interrupted?: boolean }
  'plan/mode': { active: boolean }
  'compaction/end': { error?: unknown }
  'subagent/descriptor': { provider: string }
  'approval/asked': { id: string; callId?: string }
  'approval/decided': { id: string; outcome: string }
  'tool/call': { arguments: string }
  'model/selection': CallConfig
}

export type LogEntry<T extends keyof LogData = keyof LogData> = {
  [Type in T]: { type: Type; time: number; data: LogData[Type] }
}[T]

export interface Session {
  id: string
  /** 0.2 has `isSeeded` and `inheritedEventCount` in place of `seedLength`. */
  inheritedEventCount?: number
  append(type: 'model/selection', data: CallConfig): unknown
  header: {
    createdAt: number
    cwd?: string
    origin?: string
    parentSession?: string
    seedLength?: number
    isSeeded?: boolean
  }
  requestHeader(): { config: CallConfig } | undefined
  /** Until 0.1.2. */
  events?: readonly LogEntry[]
  snapshotEvents?(): readonly LogEntry[]
}

export interface Confinement {
  persona?: string
  toolFilter?: { allow?: string[]; deny?: string[] }
}

export interface Agent {
  session: Session
  ctx: Context
  status: string
  inbox: { nextTurn: readonly Message[]; nextStep: readonly Message[] }
  /** Starts a turn. */
  followup(message: Message): void
  /** Waits for the next turn, and starts none. */
  inject(message: Message): void
  /** `autoEffort` is ours: the host hands unknown options to a child, and to no grandchild. */
  options: Partial<CallConfig> & { autoEffort?: { effort: string; tools: string[]; confinement?: Confinement } }
  /** From 0.2.2. */
  model?: { current(): CallConfig | undefined; select(selection: CallConfig): void }
}

export interface Step {
  agent: Agent
  turn: number
  step: number
  signal: AbortSignal
}

export type PreStep = Step & { messages: Message[]; modelSelection?: CallConfig }

export interface Failure {
  status?: number
  code?: string
  message?: string
}

export interface ModelRequest extends CallConfig {
  messages: Message[]
  system?: string
  maxTokens?: number
  sessionId?: string
  purpose?: string
  signal?: AbortSignal
}

export type Chunk =
  | { type: 'text-delta'; text: string }
  | { type: 'usage'; usage: TokenCounts }
  | { type: 'finish'; reason: { failure?: Failure } }

export interface StepDecision {
  kind: string
  messages?: Message[]
}

export interface ToolCall {
  agent?: Agent
  callId: string
  name: string
  arguments: Record<string, unknown> | undefined
  signal: AbortSignal
}

export interface ToolResult {
  isError: boolean
  content: Block[]
  value?: {
    kind?: string
    exitCode?: number | null
    timedOut?: boolean
    sandbox?: { denied?: boolean }
    job?: { id: string; label: string; status: string; detail?: string; finishedAt?: number }
    answers?: { id: string; selected: string[]; custom?: string }[]
    approved?: boolean
  } | null
  error?: { message: string; info?: { code?: string } }
}

export interface Tool {
  name: string
  description: string
  parameters: object
  output: { schema: object; render(args: unknown, value: string): Block[] }
  isConcurrencySafe(): boolean
  execute(args: unknown, call: ToolCall): Promise<string>
}

export interface ChildRun {
  /** From `startActivation`. */
  childId?: string
  result: Promise<{ output: Block[]; stopReason: string; diagnostic?: string }>
  dispose(): unknown
}

type AgentEvent<Payload = object> = (event: { agent: Agent } & Payload) => unknown

export interface Notifications {
  'agent/created': AgentEvent
  'agent/disposed': AgentEvent
  'agent/inbox/inserted': AgentEvent<{ message: Message }>
  'agent/inbox/discarded': AgentEvent<{ message: Message }>
  'agent/inbox/claimed': AgentEvent<{ message: Message; turn: number }>
  'session/event'(session: Session, entry: LogEntry): unknown
  'tools/result'(call: ToolCall, result: ToolResult): unknown
  'llm/adapters-updated'(): unknown
  'llm/models-updated'(): unknown
  'settings/updated'(): unknown
  'settings/document-updated'(): unknown
  'skills/change'(): unknown
}

/** What each is asked, and what it answers. */
export interface Waterfalls {
  'agent/pre-step': [PreStep, StepDecision]
  'agent/request': [Step, CallConfig]
  'agent/request-error': [Step & { failure: Failure }, { kind: string } | undefined]
}

export type Events = Notifications & {
  [Name in keyof Waterfalls]: (step: Waterfalls[Name][0], next: () => Promise<Waterfalls[Name][1]>) => unknown
} & { 'llm/stream'(request: ModelRequest, next: () => AsyncIterable<Chunk>): AsyncIterable<Chunk> }

export type SelectModel = (request: {
  payload: CallConfig & { sessionId: string }
}) => Promise<{ result: { ok: true; value: { selected: CallConfig } } | { ok: false } }>

/** Who 0.2.3 admitted. */
export interface Peer {
  principal: { kind: string }
}

export type CommandReply = { kind: 'success' | 'error'; text: string }

export interface Command {
  name: string
  description: string
  input: { hint: string }
  handler(call: { agent: Agent; rawInput: string }): Promise<CommandReply>
}

type SkillView = { cwd: string | undefined; scope: Agent | undefined }
type LocaleSettings = { preference?: string }

export interface HostServices {
  agents: { get(id: string): Agent | undefined; list(): Agent[] }
  agentDefaultModel: { currentSelection(): CallConfig | undefined }
  apiProxy: { sessions?: { selectModel?: SelectModel } }
  commands: { register(command: Command): Dispose; find(agent: Agent | undefined, name: string): Command | undefined }
  connection: { requestRejection?(request: IncomingMessage): 401 | 403 | undefined }
  llm: {
    listProviders(): { id: string }[]
    listModels(provider: string): Promise<{ id: string }[]>
    resolveModelInfo(
      provider: string,
      model: string,
    ): Promise<{
      name?: string
      reasoning?: { efforts: { id: string }[]; defaultEffort?: string }
      defaultMaxTokens?: number
    }>
    stream(request: ModelRequest): AsyncIterable<Chunk>
  }
  /** These three tell 0.2 from 0.1. */
  configEditor: object
  sessionController: object
  workingDirectory: { get(session: Session): string }
  sessionProjections: {
    stateOf(session: Session, key: 'modelSelection'): Record<'pending' | 'lastUsed', CallConfig | null> | undefined
  }
  settings: {
    get?(namespace: 'locale'): LocaleSettings | undefined
    describe?(): { ns: string; value?: LocaleSettings }[]
  }
  skills: {
    list(view: SkillView): Promise<{ name: string }[]>
    get(name: string, view: SkillView): Promise<{ description: string; path?: string } | undefined>
  }
  subagents: {
    getProvider(name: string): { inheritsParentContext?: boolean } | undefined
    start(provider: string, request: object): Promise<ChildRun>
    /** Replaces `start` during 0.2.1. */
    startActivation?(request: object): Promise<ChildRun>
  }
  systemPrompt: {
    section(section: { name: string; order: number; text: string }): Dispose
    getSectionOrder?(name: string): number
  }
  tools: {
    register(tool: Tool): Dispose
    get(name: string, scope: Agent): unknown
    restrict(filter: NonNullable<Confinement['toolFilter']>): Dispose
  }
  webRuntime: { trustedHosts?: string[] }
  webServer: {
    register(route: {
      kind: 'prefix'
      path: string
      auth: 'required'
      handler(request: IncomingMessage, response: ServerResponse, peer?: Peer): Promise<void>
    }): Dispose
  }
}

export interface Context {
  fiber?: { uid: number | null }
  on<Name extends keyof Events>(
    name: Name,
    listener: Events[Name],
    options?: { prepend?: boolean; global?: boolean },
  ): Dispose
  get<Name extends keyof HostServices>(name: Name): HostServices[Name] | undefined
  inject<Name extends keyof HostServices>(
    names: Name[],
    use: (ctx: Context & Pick<HostServices, Name>) => void,
  ): unknown
  effect(start: () => () => unknown): unknown
}
