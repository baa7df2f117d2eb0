import { contained } from './contained.ts'
import type { HostContext, Input, ModelDirectory } from './context.ts'

export interface HostServices {
  modelDirectory(sessionId: string): ModelDirectory | undefined
  hasImage(input: Input): boolean
  /** On 0.1 that slot takes a single entry, and the host needs it for its own. */
  hasTurnTail(): boolean
  /** Runs a slash command without touching the draft. Gives null, or the host's reason for not running it. */
  runCommand(sessionId: string, line: string): Promise<string | null>
}

export function connectServices(ctx: HostContext): HostServices {
  // A service runs with its caller's rights. Model directories need `remote.session` on 0.2, and 0.1 has no such service.
  let withSessions = ctx
  let withCommands = ctx
  ctx.inject(['sessions', 'remote', 'remote.session'], (scope) => void (withSessions = scope))
  ctx.inject(['remote', 'remote.commands'], (scope) => void (withCommands = scope))

  return {
    modelDirectory: (sessionId) => contained(() => withSessions.get('modelDirectories')?.directoryFor(sessionId)),
    hasImage({ imageIds = [], attachmentIds = [] }) {
      const attached = ctx.get('conversation')?.resolveDraftAttachments?.(attachmentIds) ?? []
      return imageIds.length > 0 || attached.some(({ kind }) => kind === 'image')
    },
    hasTurnTail: () => ctx.slots.spec?.('conversation.chat.turnTail')?.kind === 'list',
    async runCommand(sessionId, line) {
      try {
        const reply = await withCommands.remote.commands.execute(sessionId, line, [])
        if (!reply.ok) return reply.error.message
        return reply.value?.result.kind === 'success' ? null : (reply.value?.result.text ?? line)
      } catch (error) {
        return error instanceof Error ? error.message : String(error)
      }
    },
  }
}
