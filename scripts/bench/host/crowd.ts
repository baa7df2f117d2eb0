import { isDeepStrictEqual } from 'node:util'
import { gatherCrowd, makePicks, outcomeOf, playAtOnce } from '../../../test/e2e/fixtures/crowd.ts'
import { milliseconds, type ProbedHost } from './hosts.ts'
import { type Line, line, verdict } from './table.ts'

export async function measureCrowd(plain: ProbedHost, ours: ProbedHost): Promise<Line[]> {
  const [plainCrowd, crowd] = [await gatherCrowd(plain), await gatherCrowd(ours)]
  await makePicks(ours, crowd)
  const without = await milliseconds(() => playAtOnce(plain, plainCrowd))
  const time = await milliseconds(() => playAtOnce(ours, crowd))
  const outcomes = await Promise.all(crowd.map((member) => outcomeOf(ours, member)))
  const count = outcomes.filter(({ found, right }) => isDeepStrictEqual(found, right)).length
  const name = `${crowd.length} sessions at once`
  return [
    [`${name}, with the right efforts and row`, '', String(count), '', verdict('all', count === crowd.length)],
    line(`${name}, until all have ended`, without / 1000, time / 1000, { unit: 's' }),
    line('Memory after all of the above', await plain.probe('memory'), await ours.probe('memory'), {
      unit: 'MB',
      added: 30,
    }),
  ]
}
