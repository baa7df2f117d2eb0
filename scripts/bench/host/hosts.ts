import { startHost } from '../../../test/host/index.ts'

export type ProbedHost = Awaited<ReturnType<typeof startProbed>>

const probeUrl = new URL('probe.js', import.meta.url).href

export async function startProbed({ withPlugin }: { withPlugin: boolean }) {
  const host = await startHost({
    ...(!withPlugin && { plugin: false }),
    rows: [{ insert: [{ id: 'probe', name: probeUrl }] }],
    env: { NODE_OPTIONS: `--expose-gc --import=${probeUrl}` },
  })
  const probe = async (route: string) => (await fetch(`${host.url}/probe/${route}`)).json()
  return { ...host, withPlugin, probe }
}

/** Each subject's results. They take turns, in a changing order, so that a busy moment hits them alike. */
export async function inTurns<S, T>(subjects: S[], rounds: number, measure: (subject: S, round: number) => Promise<T>) {
  const results = subjects.map((): T[] => [])
  for (let round = 0; round < rounds; round++) {
    for (const offset of subjects.keys()) {
      const index = (round + offset) % subjects.length
      results[index].push(await measure(subjects[index], round))
    }
  }
  return results
}

export async function milliseconds(work: () => Promise<unknown>) {
  const start = performance.now()
  await work()
  return performance.now() - start
}
