import { expect, it } from 'vitest'
import { userMessageIn } from '../../../server/host/session/messages.ts'

const child = { header: { origin: 'subagent', parentSession: 'parent' } }
const message = (source, ...texts) => ({ source, content: texts.map((text) => ({ type: 'text', text })) })
const from = (senderSessionId) => ({ kind: 'agent-message', senderSessionId })

const frame = 'Agent lead sent a message: '
const guidance = 'Your final answer is delivered automatically. Include the result and relevant evidence.'

it.each([
  ['0.1', message({ kind: 'user' }, 'git log')],
  ['0.1, later on', message({ kind: 'coordinator' }, 'git log')],
  ['0.2.2', message({ kind: 'user' }, 'git log', guidance)],
  ['0.2.2, later on', message(from('parent'), frame, 'git log')],
  ['0.2.3', message(from('parent'), frame, 'git log', guidance)],
])("reads a brief without the host's words around it, on %s", (_, brief) => {
  expect(userMessageIn(brief, child)).toEqual({ by: 'parent', text: 'git log' })
})

it("takes no report of the child's own child for a brief", () => {
  expect(userMessageIn(message(from('grandchild'), frame, 'Done.'), child)).toBeNull()
})

it('reads all that a person typed to a child', () => {
  expect(userMessageIn(message({ kind: 'user', rpcId: '1' }, 'a', 'b'), child)).toEqual({
    by: 'human',
    text: 'a\nb',
    hasImage: false,
  })
})
