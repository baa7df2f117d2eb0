import { failure } from './failure.ts'
import { answer, goAhead } from './go-ahead.ts'
import type { Move, Situation } from './move.ts'
import { smallTalk } from './small-talk.ts'

export const moveOf = (situation: Situation): Move =>
  smallTalk(situation) ??
  failure(situation) ??
  goAhead(situation) ??
  answer(situation) ?? { kind: 'request', spans: [], isBare: false }
