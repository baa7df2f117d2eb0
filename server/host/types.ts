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
  'turn/end': { turn: number }
  'user/message': Message
  'assistant/message': { message: Message; usage?: TokenCounts }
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
  /** 0.2 has `isSeeded` in place of `seedLength`. */
  header: { createdAt: number; origin?: string; parentSession?: string; seedLength?: number; isSeeded?: boolean }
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

export interface StepDecision {
  kind: string
  messages?: Message[]
}

export interface ToolCall {
  agent?: Agent
  callId: string
  name: string
  arguments: unknown
  signal: AbortSignal
  /** Set on a call that the model's code made. */
  parent?: unknown
}

export interface ToolResult {
  isError: boolean
  content: Block[]
  value?: { exitCode?: number | null; timedOut?: boolean; sandbox?: { denied?: boolean } } | null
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

export interface Events {
  'agent/created'(event: { agent: Agent }): unknown
  'agent/disposed'(event: { agent: Agent }): void
  'agent/inbox/claimed'(event: { agent: Agent; message: Message; turn: number }): void
  'agent/pre-step'(
    step: Step & { messages: Message[]; modelSelection?: CallConfig },
    next: () => Promise<StepDecision>,
  ): Promise<StepDecision>
  'agent/request'(step: Step, next: () => Promise<CallConfig>): Promise<CallConfig>
  'session/event'(session: Session, entry: LogEntry): void
  'tools/result'(call: ToolCall, result: ToolResult): void
  'llm/adapters-updated'(): void
  'settings/updated'(): void
}

export type SelectModel = (request: {
  payload: CallConfig & { sessionId: string }
}) => Promise<{ result: { ok: true; value: { selected: CallConfig } } | { ok: false } }>

/** Who 0.2.3 admitted. */
export interface Peer {
  principal: { kind: string }
}

export interface Services {
  agents: { get(id: string): Agent | undefined; list(): Agent[] }
  agentDefaultModel: { currentSelection(): CallConfig | undefined }
  apiProxy: { sessions?: { selectModel?: SelectModel } }
  commands: {
    register(command: {
      name: string
      description: string
      input: { hint: string }
      handler(call: { agent: Agent; rawInput: string }): Promise<{ kind: 'success' | 'error'; text: string }>
    }): Dispose
  }
  connection: { requestRejection?(request: IncomingMessage): 401 | 403 | undefined }
  llm: {
    listProviders(): { id: string }[]
    listModels(provider: string): Promise<{ id: string }[]>
    resolveModelInfo(
      provider: string,
      model: string,
    ): Promise<{ name?: string; reasoning?: { efforts: { id: string }[]; defaultEffort?: string } }>
  }
  settings: { get?(namespace: 'locale'): { preference?: string } | undefined }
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
  on<Name extends keyof Events>(
    name: Name,
    listener: Events[Name],
    options?: { prepend?: boolean; global?: boolean },
  ): Dispose
  get<Name extends keyof Services>(name: Name): Services[Name] | undefined
  inject<Name extends keyof Services>(names: Name[], use: (ctx: Context & Pick<Services, Name>) => void): unknown
  effect(start: () => () => unknown): unknown
}
