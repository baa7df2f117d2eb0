import * as fc from 'fast-check'
import { expect, it, vi } from 'vitest'
import en from '../../../locale/judge/en.json' with { type: 'json' }
import { clip } from '../../../server/judge/clip.ts'
import { judgeConversation, type Message } from '../../../server/judge/index.ts'
import { findMarkers } from '../../../server/judge/marker.ts'
import { loadCorpus } from '../../../scripts/judge/corpus.ts'

const seeded = { seed: 20_261, numRuns: 400 }
const corpus = loadCorpus()

const pieces = [
  '`',
  '```',
  '"',
  "'",
  '“',
  '」',
  '\n',
  ' ',
  '?',
  '/',
  'İ',
  'ß',
  '\ud83d',
  '😀',
  'effort=',
  '[effort=max]',
  '不',
  '继续',
  'still ',
  'fix ',
  'a.b',
  '1. ',
  '__proto__',
  'constructor',
]
const anyText = fc.oneof(
  fc.string({ unit: 'binary' }),
  fc.array(fc.constantFrom(...pieces), { maxLength: 30 }).map((parts) => parts.join('')),
  fc.constantFrom(...corpus.flatMap(({ turns }) => turns.map(({ text }) => text))),
)
const anyTurns = fc.array(fc.record({ text: anyText, replyTail: anyText }), { minLength: 1, maxLength: 5 })

const outline = (turns: Message[]) =>
  judgeConversation(turns).map(({ tier, score, reasons }) => ({ tier, score, ids: reasons.map(({ id }) => id) }))

it('gives any text a tier that fits its score, with reasons that add up and quote the message', async () => {
  await fc.assert(
    fc.property(anyTurns, (turns) => {
      for (const [index, { tier, score, reasons }] of judgeConversation(turns).entries()) {
        expect(tier).toBe(score >= 6 ? 'max' : score >= 3 ? 'high' : 'low')
        expect(reasons.reduce((sum, { weight }) => sum + weight, 0)).toBeCloseTo(score)
        expect(Object.keys(en.reason)).toEqual(expect.arrayContaining(reasons.map(({ id }) => id)))
        const typed = turns[index]!.text.replace(/\r\n?/g, '\n')
        expect(reasons.flatMap(({ words }) => words).filter((word) => !word || !typed.includes(word))).toEqual([])
      }
    }),
    seeded,
  )
})

const fullWidth = (text: string) =>
  text.replace(/[!-~]/g, (character) => String.fromCharCode(character.charCodeAt(0) + 0xfee0)).replaceAll(' ', '\u3000')

const retypings: Record<string, (text: string) => string> = {
  'upper case': (text) => text.replace(/[a-z]/g, (letter) => letter.toUpperCase()),
  'lower case': (text) => text.replace(/[A-Z]/g, (letter) => letter.toLowerCase()),
  'full-width forms': fullWidth,
  'Windows line ends': (text) => text.replace(/\r?\n/g, '\r\n'),
  'surrounding space': (text) => ` \n\t${text}\u3000 \r\n`,
}

it.each(Object.entries(retypings))('is not moved by %s', async (_, retype) => {
  const conversations = fc.oneof(anyTurns, fc.constantFrom(...corpus.map(({ turns }) => turns)))
  await fc.assert(
    fc.property(conversations, (turns) => {
      const retyped = turns.map(({ text, replyTail = '' }) => ({ text: retype(text), replyTail: retype(replyTail) }))
      expect(outline(retyped)).toEqual(outline(turns))
      expect(retyped.map(({ text }) => findMarkers(text))).toEqual(turns.map(({ text }) => findMarkers(text)))
    }),
    seeded,
  )
})

it('gives a turn the same verdict whatever follows it, and whatever was judged in between', async () => {
  await fc.assert(
    fc.property(anyTurns, anyTurns, (earlier, later) => {
      const alone = judgeConversation(earlier)
      judgeConversation(later)
      expect(judgeConversation([...earlier, ...later]).slice(0, earlier.length)).toEqual(alone)
    }),
    seeded,
  )
})

it('clips to the limit without splitting a character', async () => {
  await fc.assert(
    fc.property(fc.string({ unit: 'grapheme', maxLength: 80 }), fc.integer({ min: 1, max: 60 }), (text, limit) => {
      const clipped = clip(text, limit)
      expect(clipped.length).toBeLessThanOrEqual(limit)
      expect(clipped.isWellFormed()).toBe(true)
    }),
    seeded,
  )
})

it('gives the same verdicts in a new process, whichever words it met first', async () => {
  const turns = corpus.filter((_, index) => index % 20 === 0).map((conversation) => conversation.turns)
  vi.resetModules()
  const fresh = await import('../../../server/judge/index.ts')
  const backwards = turns.toReversed().map((each) => fresh.judgeConversation(each))
  expect(backwards.toReversed()).toEqual(turns.map((each) => judgeConversation(each)))
})
