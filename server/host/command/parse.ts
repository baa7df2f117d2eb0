import { isTier, type Tier, tierInChinese } from '../../contract/tiers.ts'
import { fold } from '../../contract/values.ts'

const PLAIN = ['auto', 'manual', 'why', 'redo', 'hurry'] as const
const STATS_DAYS = [7, 30, 90]
const ALIASES = new Map<string, string>([
  ...tierInChinese,
  ...Object.entries({
    一次: 'once',
    自动: 'auto',
    手动: 'manual',
    为什么: 'why',
    再想想: 'redo',
    加快: 'hurry',
    统计: 'stats',
    总览: 'stats',
  }),
])
/** Words around a tier that are no message to the agent. */
const FILLER =
  /\b(please|pls|thanks|from now on|always|(for |in )?(this|the) (session|chat))\b|[请吧档]|谢谢|本会话|以后都?用?/g
const FIRST_WORD = /^\s*([^\s,，:：]+)[\s,，:：]+(\S[^]*)$/

export type Request =
  | { action: 'status' | (typeof PLAIN)[number] }
  | { action: 'pick'; tier: Tier; once: boolean }
  | { action: 'send'; tier: Tier; text: string }
  | { action: 'stats'; days: number }

const known = (word: string) => ALIASES.get(fold(word)) ?? fold(word)

/** A tier, perhaps `once`, and then the message as it was typed. */
function messageIn(input: string): Request | null {
  const [, first = '', rest = ''] = FIRST_WORD.exec(input) ?? []
  const tier = known(first)
  const [, second = '', afterOnce] = FIRST_WORD.exec(rest) ?? []
  return isTier(tier) ? { action: 'send', tier, text: (known(second) === 'once' ? afterOnce! : rest).trim() } : null
}

/** Null for arguments that mean nothing. */
export function parseRequest(input: string): Request | null {
  const words = (
    fold(input)
      .replace(FILLER, ' ')
      .match(/[^\s,.。!?]+/g) ?? []
  ).map(known)
  const [first, ...others] = words.filter((word) => word !== 'once')
  if (words.length === 0) return { action: 'status' }
  if (isTier(first) && others.length === 0) return { action: 'pick', tier: first, once: words.length > 1 }
  const plain = PLAIN.find((name) => words.join() === name)
  if (plain) return { action: plain }
  const days = STATS_DAYS.find((count) => count === Number.parseInt(others[0] ?? '7'))
  return first === 'stats' && days ? { action: 'stats', days } : messageIn(input)
}
