import type { Agent, CallConfig, Step } from '../types.ts'

/** A way to make the host send the effort that we decided. */
export interface EffortSetter {
  /** A request can wait for a second opinion, and a retry can have another effort. */
  canWait: boolean
  /** The agent is new, or its model may be. */
  prepare(agent: Agent): Promise<void>
  /** The decision may have changed. */
  update(agent: Agent): void
  /** Books the request, and gives the config that it leaves with. */
  onRequest(step: Step, config: CallConfig): Promise<CallConfig>
}
