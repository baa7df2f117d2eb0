import * as v from 'valibot'
import type { UserMessage } from '../../policy/events.ts'
import type { Block, Message, Session } from '../types.ts'

const BRIEFS = ['user', 'coordinator']

const quotedObjective = v.pipe(v.string(), v.parseJson(), v.string())

export const isChild = (session: Session): boolean => session.header.origin === 'subagent'

export const textOf = (content: Block[]): string =>
  content.flatMap((block) => (block.type === 'text' ? [block.text] : [])).join('\n')

/** A goal's round quotes the objective inside the host's standing orders, which say nothing about the task. */
function objectiveOf(round: string): string {
  const result = v.safeParse(quotedObjective, /^Objective: (".*")$/m.exec(round)?.[1])
  return result.success ? result.output : round
}

/** A brief is one block. 0.2 puts the sender's name before it, and standing orders after it. */
const briefIn = (content: Block[]): string =>
  content.find(({ text }) => text && !/^Agent \S+ sent a message: $/.test(text))?.text ?? ''

/** Null for all that only shares the inbox: job results, children's reports, notices. */
export function userMessageIn(
  { id, source, content }: Message,
  session: Session,
): (UserMessage & { id: string }) | null {
  const { kind, senderSessionId: sender } = source
  if (kind === 'goal') return { id, by: 'goal', text: objectiveOf(textOf(content)) }
  // A child's brief has the kind `user` too; only what came from the page has an rpcId.
  if (kind === 'user' && (!isChild(session) || 'rpcId' in source))
    return { id, by: 'human', text: textOf(content), hasImage: content.some(({ type }) => type === 'image') }
  const isFromParent = kind === 'agent-message' ? sender === session.header.parentSession : BRIEFS.includes(kind)
  return isChild(session) && isFromParent ? { id, by: 'parent', text: briefIn(content) } : null
}
