import { followWork } from '../../server/judge/work/index.ts'
import type { WorkedTurn } from './turns.ts'

/** How many of how many. */
export type Share = [part: number, whole: number]

const LONG_TURN = 15

/** Every label calls it `low`. */
export const isEasy = ({ labels }: Pick<WorkedTurn, 'labels'>): boolean => labels.every((label) => label === 'low')
export const needsThought = ({ labels }: Pick<WorkedTurn, 'labels'>): boolean => !labels.includes('low')

function followed(turn: WorkedTurn, rises: boolean) {
  // A rise after the last request changes nothing.
  const course = rises ? followWork(turn.judged, turn.calls).filter(({ step }) => step < turn.steps) : []
  const lowSteps = turn.judged === 'low' ? (course[0]?.step ?? turn.steps) : 0
  return { ...turn, lowSteps, staysLow: lowSteps === turn.steps, risesToMax: course.at(-1)?.tier === 'max' }
}

export const sum = (numbers: number[]): number => numbers.reduce((total, each) => total + each, 0)
const shareOf = <T>(items: T[], counts: (item: T) => boolean): Share => [items.filter(counts).length, items.length]

/** Each turn starts on the judge's tier, with no hold. */
export function measure(worked: WorkedTurn[], rises: boolean): Record<string, Share> {
  const turns = worked.filter(({ steps }) => steps > 0).map((turn) => followed(turn, rises))
  const demanding = turns.filter(needsThought)
  return {
    'Steps that needed thought and ran at low': [
      sum(demanding.map(({ lowSteps }) => lowSteps)),
      sum(demanding.map(({ steps }) => steps)),
    ],
    [`Turns of ${LONG_TURN} steps or more that needed thought and stayed low`]: shareOf(
      demanding.filter(({ steps }) => steps >= LONG_TURN),
      ({ staysLow }) => staysLow,
    ),
    'Easy turns that started low and stayed low': shareOf(
      turns.filter((turn) => isEasy(turn) && turn.judged === 'low'),
      ({ staysLow }) => staysLow,
    ),
    'Turns that rose to max': shareOf(turns, ({ risesToMax }) => risesToMax),
  }
}
