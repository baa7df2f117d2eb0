import { join } from 'node:path'
import { startHost } from '../host/host.ts'
import { localPlugin } from '../host/local-plugin.ts'

export type ProbedHost = Awaited<ReturnType<typeof startProbed>>

/** The host without the plugin and the host with it, or something that each of them has. */
export interface Pair<T> {
  plain: T
  ours: T
}

export async function startProbed({ withPlugin }: { withPlugin: boolean }) {
  const host = await startHost({
    ...(!withPlugin && { plugin: false }),
    rows: [localPlugin('probe', new URL('probe-row.js', import.meta.url))],
    env: { NODE_OPTIONS: `--expose-gc --require ${JSON.stringify(join(import.meta.dirname, 'probe.ts'))}` },
  })
  const probe = async <T = number>(route: string): Promise<T> => (await fetch(`${host.url}/probe/${route}`)).json()
  return { ...host, withPlugin, probe }
}

export async function forBoth<S, T>(pair: Pair<S>, work: (subject: S) => Promise<T>): Promise<Pair<T>> {
  return { plain: await work(pair.plain), ours: await work(pair.ours) }
}

/** The two take turns, in a changing order, so that a busy moment hits them alike. */
export async function alternately<S, T>(
  pair: Pair<S>,
  rounds: number,
  measure: (subject: S, round: number) => Promise<T>,
) {
  const results: Pair<T[]> = { plain: [], ours: [] }
  for (let round = 0; round < rounds; round++)
    for (const side of round % 2 ? (['ours', 'plain'] as const) : (['plain', 'ours'] as const))
      results[side].push(await measure(pair[side], round))
  return results
}

export async function milliseconds(work: () => Promise<unknown>) {
  const start = performance.now()
  await work()
  return performance.now() - start
}
