import { expect, it } from 'vitest'
import { followTools } from '../../../server/host/session/tools.ts'

const call = (args, name = 'bash', signal = new AbortController().signal) => ({
  name,
  callId: 'c1',
  arguments: args,
  signal,
})
const gave = (value, text = '') => ({ isError: false, content: [{ type: 'text', text }], value })
const error = (message, code) => ({ isError: true, content: [], error: { message, info: { code } } })
const job = (status, detail, finishedAt) => gave({ job: { id: 'j1', label: 'npm test', status, detail, finishedAt } })

function follow() {
  const [events, session] = [[], { id: 'session' }]
  const tools = followTools({ sessions: { dispatch: (_, event) => events.push(event) } })
  return {
    log: (type, data) => tools.onLogEntry(session, { type, data }),
    /** The call that the policy is told of, if any. */
    after(...args) {
      tools.onResult({ session }, ...args)
      return events.pop()?.call
    },
  }
}

it.each([
  [gave({ exitCode: 0 }), false],
  [gave({ exitCode: 1 }), true],
  [gave({ exitCode: null, timedOut: true }), true],
  [gave({ kind: 'promoted' }), true],
  [gave({ kind: 'background' }), false],
  [gave(undefined, 'no rule\n[exit code: 2]'), true],
  [gave(undefined, 'no rule\n[Command finished with exit code 2]'), true],
  [gave(undefined, '[exit code: 2]\nand more'), false],
  [error('no such file', 'FS_NOT_FOUND'), true],
  [job('completed', 'exit code: 1', 1), true],
  [job('completed', 'exit code: 0', 1), false],
  [job('running'), false],
])('reads %j as failed: %s', (result, failed) => {
  expect(follow().after(call({ command: 'npm test' }), result)).toMatchObject({ target: 'npm test', failed })
})

it.each([
  [call({}), gave({ exitCode: 1, sandbox: { denied: true } })],
  [call({}), error('stopped', 'ABORTED')],
  [call({}), error('The user rejected this call')],
  [call({}, 'bash', AbortSignal.abort()), gave({ exitCode: 130 })],
  [call({}, 'run_code'), gave({})],
])('passes on no call that was stopped, refused or only wraps others (%#)', (...args) => {
  expect(follow().after(...args)).toBeUndefined()
})

it.each([
  ['rejected', undefined],
  ['allowed-once', true],
])('after an approval that was %s, takes a failure for %s', (outcome, failed) => {
  const tools = follow()
  tools.log('approval/asked', { id: 'a1', callId: 'c1' })
  tools.log('approval/decided', { id: 'a1', outcome })
  expect(tools.after(call({ command: 'rm x' }), error('it did not work'))?.failed).toBe(failed)
})

it('counts a finished job once, however often it is read', () => {
  const tools = follow()
  const read = () => tools.after(call({ job_id: 'j1' }, 'job_output'), job('completed', 'exit code: 1', 1))?.failed
  expect([read(), read()]).toEqual([true, undefined])
})

it.each([
  ['view', 'read'],
  ['create', 'edit'],
])("takes the editor's %s for a %s", (command, tool) => {
  expect(follow().after(call({ command, path: 'a.ts' }, 'str_replace_editor'), gave())).toMatchObject({
    tool,
    target: 'a.ts',
  })
})
