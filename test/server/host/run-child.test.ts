import { expect, it, vi } from 'vitest'
import { runChild } from '../../../server/host/subagents/run.ts'
import { flash } from '../policy/chat.ts'

function childThat(finish, dispose = vi.fn()) {
  const subagents = { start: async () => ({ result: finish(), dispose }) }
  const services = { ctx: { get: () => subagents }, models: { lookUp: async () => flash }, faults: { report: vi.fn() } }
  const row = { provider: 'spawn', reasoningEffort: { allowed: ['low'], default: 'low' } }
  const parent = { session: { id: 'parent', requestHeader: () => ({ config: flash }) } }
  const answer = runChild(services, { row, parent, prompt: 'go', signal: new AbortController().signal, tools: [] })
  return { answer: answer.catch(({ message }) => `error: ${message}`), dispose, faults: services.faults }
}

const ends = (stopReason) => async () => ({ stopReason, output: [{ type: 'text', text: 'so far' }] })

it.each([
  ['completes', ends('completed'), 'so far'],
  ['is stopped', ends('aborted'), 'error: The child did not finish (aborted).\nIt had written:\nso far'],
  ['breaks', () => Promise.reject(new Error('broke')), 'error: broke'],
])('releases a run that %s, once', async (_, finish, text) => {
  const { answer, dispose } = childThat(finish)
  expect(await answer).toBe(text)
  expect(dispose).toHaveBeenCalledOnce()
})

it('keeps the answer when the release fails, and reports that', async () => {
  const failure = new Error('busy')
  const { answer, faults } = childThat(ends('completed'), () => Promise.reject(failure))
  expect(await answer).toBe('so far')
  expect(faults.report).toHaveBeenCalledWith('subagent-tools', failure, 'parent')
})
