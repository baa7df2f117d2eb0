import type { JudgeMemory } from './memory.ts'
import type { JudgeOptions, Message, Verdict } from './types.ts'

function verdictFor(text: string, { scoreHigh, scoreMax }: JudgeOptions): Verdict {
  const settle = (tier: Verdict['tier'], id: string, weight: number, triggeredBy: Verdict['triggeredBy']): Verdict => ({
    tier,
    score: weight,
    reasons: [{ id, weight, words: [] }],
    triggeredBy,
  })
  if (!text) return settle('high', 'no-text', scoreHigh, 'no-task')
  if (/^(hi|hello|thanks|你好|谢谢)[!！。.]?$/i.test(text)) return settle('low', 'small-talk', 0, 'short')
  if (/^(git |commit|run |rename|print|提交|运行)/i.test(text)) return settle('low', 'routine', 0, 'content')
  if (/whole|as hard as you can|整个|彻底/i.test(text)) return settle('max', 'wide-scope', scoreMax, 'content')
  return settle('high', 'baseline', scoreHigh, 'content')
}

export function judgeTurn(
  message: Message,
  memory: JudgeMemory,
  options: JudgeOptions,
): { verdict: Verdict; memory: JudgeMemory } {
  const verdict = verdictFor(message.text.trim(), options)
  return { verdict, memory: verdict.triggeredBy === 'short' ? memory : { last: verdict.tier } }
}
