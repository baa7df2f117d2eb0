import { expect, it } from 'vitest'
import { createToolOutcomes } from '../../../server/host/tool-outcome.ts'

const session = {}
const call = (command, signal = new AbortController().signal) => ({ callId: 'c1', arguments: { command }, signal })
const exit = (exitCode, more = {}) => ({ isError: false, content: [], value: { exitCode, ...more } })
const error = (message, code) => ({ isError: true, content: [], error: { message, info: { code } } })
const printed = (text) => ({ isError: false, content: [{ type: 'text', text }] })

it.each([
  ['npm test', exit(0), 'worked'],
  ['npm test', exit(1), 'failed'],
  ['sleep 99', exit(null, { timedOut: true }), 'failed'],
  ['grep -r needle src', exit(1), 'neither'],
  ['grep -r needle missing', exit(2), 'failed'],
  ['cd src && LC_ALL=C git grep "a|b; c"', exit(1), 'neither'],
  ['ps aux | grep node', exit(1), 'neither'],
  ['grep -l x a && npm test', exit(1), 'failed'],
  ['echo "a | grep b" > /missing/file', exit(1), 'failed'],
  ['testify run', exit(1), 'failed'],
  ['touch /etc/x', exit(1, { sandbox: { denied: true } }), 'neither'],
  ['make', printed('no rule\n[exit code: 2]'), 'failed'],
  ['cat log', printed('[exit code: 2]\nand more'), 'worked'],
  ['read', error('no such file', 'FS_NOT_FOUND'), 'failed'],
  ['read', error('stopped', 'ABORTED'), 'neither'],
  ['write', error('The user rejected this call'), 'neither'],
])('%s with %j is %s', (command, result, outcome) => {
  expect(createToolOutcomes().outcomeOf(session, call(command), result)).toBe(outcome)
})

it('counts no call that was stopped', () => {
  expect(createToolOutcomes().outcomeOf(session, call('npm test', AbortSignal.abort()), exit(130))).toBe('neither')
})

it.each([
  ['rejected', 'neither'],
  ['allowed-once', 'failed'],
])('takes a failure after an approval that was %s as %s', (outcome, counted) => {
  const tools = createToolOutcomes()
  tools.follow(session, { type: 'approval/asked', data: { id: 'a1', callId: 'c1' } })
  tools.follow(session, { type: 'approval/decided', data: { id: 'a1', outcome } })
  expect(tools.outcomeOf(session, call('rm x'), error('it did not work'))).toBe(counted)
})
