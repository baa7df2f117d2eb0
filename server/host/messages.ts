import * as v from 'valibot'
import type { Said } from '../policy/events.ts'
import type { Block, Message, Session } from './types.ts'

const quotedObjective = v.pipe(v.string(), v.parseJson(), v.string())

export const isChild = (session: Session): boolean => session.header.origin === 'subagent'

export const textOf = (content: Block[]): string =>
  content.flatMap((block) => (block.type === 'text' ? [block.text] : [])).join('\n')

/** A goal's round quotes the objective inside the host's standing orders, which say nothing about the task. */
function objectiveOf(round: string): string {
  const result = v.safeParse(quotedObjective, /^Objective: (".*")$/m.exec(round)?.[1])
  return result.success ? result.output : round
}

/** Null for all that only shares the inbox: job results, children's reports, notices. */
export function saidIn({ source, content }: Message, session: Session): Said | null {
  const said = (by: Said['by'], read = (text: string) => text): Said => ({ by, text: read(textOf(content)) })
  if (source.kind === 'goal') return said('goal', objectiveOf)
  if (!isChild(session)) return source.kind === 'user' ? said('human') : null
  // A child's brief has the kind `user` too; only what came from the page has an rpcId.
  if (source.kind === 'user') return said('rpcId' in source ? 'human' : 'parent')
  return ['coordinator', 'agent-message'].includes(source.kind) ? said('parent') : null
}
