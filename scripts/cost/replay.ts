import { defaults, type Settings } from '../../server/contract/settings.ts'
import type { Tier } from '../../server/contract/tiers.ts'
import { decide } from '../../server/policy/decide.ts'
import type { DecisionContext, SessionEvent, Target } from '../../server/policy/events.ts'
import { traitsOf } from '../../server/policy/providers.ts'
import { reduce } from '../../server/policy/reduce.ts'
import { initialState, type InTurn } from '../../server/policy/state.ts'
import { createCache, isCompacted } from './bill.ts'
import type { Turn } from './workload.ts'

const route = { provider: 'deepseek-official', model: 'deepseek-flash' }
const efforts = ['off', 'low', 'high', 'max']

const target: Target = {
  hostSelection: { ...route, effort: null },
  model: { ...route, ...traitsOf(route, efforts, 'high'), name: 'Flash', efforts, defaultEffort: 'high', refused: [] },
  savedDefault: undefined,
  workspace: null,
}

/** The real calls are text, so these stand in for them: a plan for growth, and failing commands for being stuck. */
function callsAt(step: number, { grewAt, stuckAt }: Turn): SessionEvent[] {
  const growth = step === grewAt ? [{ tool: 'todo_write', failed: false }] : []
  const failures = stuckAt.includes(step) ? defaults.escalateAfter : 0
  const calls = [...Array.from({ length: failures }, () => ({ tool: 'bash', failed: true })), ...growth]
  return calls.map((call) => ({ type: 'tool-ended', call }))
}

/** The tier that the plugin's own policy sends for each request of each turn. No cache expires. */
export function replay(turns: Turn[], settings: Partial<Settings>): Tier[][] {
  const context: DecisionContext = { settings: { ...defaults, ...settings }, mode: 'auto', env: null, now: 0 }
  const cache = createCache()
  let [state, lastPrompt] = [initialState, 0]
  const tell = (event: SessionEvent) => void (state = reduce(state, event, context))

  function request(step: number, prompt: number, turn: Turn): Tier {
    if (isCompacted(lastPrompt, prompt)) tell({ type: 'compacted' })
    lastPrompt = prompt
    const { row, thinking } = decide(state as InTurn, target, context)
    const { hit, miss, output } = cache(row.level!, prompt)
    const counts = { cacheReadTokens: hit, inputTokens: miss, outputTokens: output }
    tell({ type: 'requested', step, row, thinking, workspace: null })
    tell({ type: 'answered', text: '', effort: row.effort, counts })
    callsAt(step, turn).forEach(tell)
    return row.level!
  }

  return turns.map((turn, index) => {
    tell({ type: 'turn-started', turn: index + 1 })
    tell({ type: 'opinion', kind: 'remote', tier: turn.judged, ms: 0, isLate: false })
    const sent = turn.prompts.map((prompt, step) => request(step + 1, prompt, turn))
    tell({ type: 'turn-ended', isCompleted: true })
    return sent
  })
}
