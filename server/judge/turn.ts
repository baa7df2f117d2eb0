import type { Tier } from '../contract/tiers.ts'
import type { Verdict } from '../contract/verdict.ts'
import { citer } from './cite.ts'
import { emptyMemory, type JudgeMemory, withOpenTask } from './memory.ts'
import { exact, type Finding, type Model, sumOf, weigh } from './model.ts'
import { moveOf } from './moves.ts'
import { defaultOptions, type JudgeOptions } from './options.ts'
import { read, type Reading } from './reading.ts'
import { tierAt } from './reasons.ts'
import { rules, type Turn } from './rules.ts'
import { fold } from './text/fold.ts'

/** After more than these, the open task is forgotten. */
const MOST_EASY_TURNS = 4
/** What the user's own settings are worth, as the manual states it. */
const KEYWORD_POINTS = { 'hard-keyword': 2, 'broad-keyword': 3 }
const LENGTH_POINTS = [0, 1, 2, 4]

/** The model is fitted with the default `lengthTiers`, so the user's own add or take only the difference. */
function withLengthTiers(findings: Finding[], { own }: Reading, options: JudgeOptions): Finding[] {
  const { length } = own.replace(/\s{2,}/g, ' ').trim()
  const passed = ({ lengthTiers }: JudgeOptions) => Math.min(3, lengthTiers.filter((limit) => length > limit).length)
  const fitted = sumOf(findings.filter(({ id }) => id === 'length'))
  const weight = exact(fitted + LENGTH_POINTS[passed(options)]! - LENGTH_POINTS[passed(defaultOptions)]!)
  return [...findings.filter(({ id }) => id !== 'length'), ...(weight > 0 ? [{ id: 'length', weight, spans: [] }] : [])]
}

function scoreFor(tier: Tier, from: number, { scoreHigh, scoreMax }: JudgeOptions): number {
  if (tier === 'max') return scoreMax
  if (tier === 'low') return Math.min(from, scoreHigh - 1)
  return from < scoreHigh ? scoreHigh : Math.max(scoreHigh, scoreMax - 1)
}

function findingsOf(turn: Turn, model?: Model): Finding[] {
  const { message, move, options } = turn
  const findings = move.isBare ? [] : withLengthTiers(weigh(message, model), message, options)
  for (const [id, weight] of Object.entries(KEYWORD_POINTS)) {
    const spans = message.keywords.filter((keyword) => keyword.id === id)
    if (spans.length > 0) findings.push({ id, weight, spans })
  }
  for (const rule of rules) {
    const score = sumOf(findings)
    const ruling = rule(turn, tierAt(score, options))
    if (!ruling) continue
    const weight = ruling.tier === tierAt(score, options) ? 0 : exact(scoreFor(ruling.tier, score, options) - score)
    findings.push({ id: ruling.id, weight, spans: ruling.spans ?? [] })
  }
  return findings
}

/** FNV-1a over the letters and digits of what was said and pasted. */
function fingerprintOf({ text }: Reading): number {
  const letters = fold(text).replace(/[\s!-/:-@。、]+/g, '')
  let hash = 0x811c9dc5
  for (let i = 0; i < letters.length; i++) hash = Math.imul(hash ^ letters.charCodeAt(i), 0x01000193)
  return hash
}

/** A symptom needs no word for a fault: 贴着墙会穿过去 states one, and asks for nothing. */
const describesFault = ({ has, pasted, isHeavy }: Reading): boolean =>
  !has('newWork') && (has('faultWork') || !!pasted || !(isHeavy || has('requirement', 'system')))

function remember({ message, move: { kind }, memory, isRepeat }: Turn, tier: Tier): JudgeMemory {
  const before = message.has('resolved') && kind !== 'failure' ? { ...memory, failures: 0, isFixing: false } : memory
  if (kind === 'no-text' || kind === 'small-talk' || kind === 'declined') return before
  const easyTurns = memory.easyTurns + 1
  if (tier === 'low') return { ...(easyTurns > MOST_EASY_TURNS ? emptyMemory : before), last: tier, easyTurns }
  const working = withOpenTask(before, tier)
  if (kind === 'failure') return { ...working, isFixing: true, failures: memory.failures + 1 }
  const isSameTask = kind !== 'request' || isRepeat || message.has('deeper')
  return isSameTask ? working : { ...working, isFixing: describesFault(message), failures: 0 }
}

/** Judges one message. `model` is for evaluation, which needs one that has not seen the message. */
export function judgeTurn(
  { text, lastSent }: { text: string; lastSent?: Tier | null },
  memory: JudgeMemory,
  options: JudgeOptions,
  model?: Model,
): { verdict: Verdict; memory: JudgeMemory } {
  const message = read(text, options)
  const fingerprint = fingerprintOf(message)
  const move = moveOf(message, memory)
  const isRepeat = fingerprint === memory.fingerprint
  const turn = { message, move, memory, options, lastSent, isRepeat, length: text.trim().length }
  const findings = findingsOf(turn, model)
  const score = sumOf(findings)
  const tier = tierAt(score, options)
  const cite = citer(message)
  const reasons = findings.map(({ id, weight, spans }) => ({ id, weight, words: cite(spans) }))
  const accepted = move.kind === 'go-ahead' || move.kind === 'answer' ? memory.reply : null
  return { verdict: { tier, score, reasons }, memory: { ...remember(turn, tier), fingerprint, reply: null, accepted } }
}
