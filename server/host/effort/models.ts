import { LRUCache } from 'lru-cache'
import { type Route, routeKey } from '../../contract/efforts.ts'
import { Overdue, within } from '../../deadline.ts'
import { describe, detailOf, type Faults, Trouble } from '../../faults.ts'
import type { Model } from '../../policy/efforts.ts'
import type { Target } from '../../policy/events.ts'
import { traitsOf } from '../../policy/providers.ts'
import type { Context } from '../types.ts'

/** The first look-up on DeepSeek's routes may wait 5 s for the list of models, as the host's own request would. */
const REQUEST_PATIENCE_MS = 8000
const PAGE_PATIENCE_MS = 1000
const MODELS_IN_SNAPSHOT = 200

/** By route. At module level: a reload keeps them, and a restart gives the provider another chance. */
const refusals = new Map<string, string[]>()

export type Models = ReturnType<typeof createModels>

/** What each model declares. */
export function createModels(ctx: Context, faults: Faults) {
  const snapshot = new LRUCache<string, Model>({ max: MODELS_IN_SNAPSHOT })

  async function ask({ provider, model }: Route): Promise<Model> {
    const { name = model, reasoning, defaultMaxTokens } = await ctx.get('llm')!.resolveModelInfo(provider, model)
    const route = { provider, model }
    const efforts = reasoning?.efforts.map(({ id }) => id) ?? []
    const defaultEffort = reasoning?.defaultEffort ?? null
    const refused = refusals.get(routeKey(route)) ?? []
    return {
      ...route,
      name,
      efforts,
      defaultEffort,
      refused,
      maxTokens: defaultMaxTokens,
      ...traitsOf(route, efforts, defaultEffort),
    }
  }

  /** An answer that comes too late for its caller still goes into the snapshot. */
  async function remember(route: Route): Promise<Model> {
    try {
      const model = await ask(route)
      snapshot.set(routeKey(route), model)
      return model
    } catch (error) {
      snapshot.delete(routeKey(route))
      throw error
    }
  }

  const notYet = (route: Route) => new Trouble('trouble.modelPending', { model: routeKey(route) })
  const unknown = (route: Route, error: unknown) =>
    error instanceof Overdue
      ? notYet(route)
      : new Trouble('trouble.modelUnknown', { model: routeKey(route), cause: describe(error) })

  /** Asks afresh, since not every host says when a model's efforts change. With a session, a failure is its fault. */
  const lookUp = (route: Route, signal?: AbortSignal, session?: string): Promise<Target['model']> =>
    within(REQUEST_PATIENCE_MS, remember(route), signal).catch((error) => {
      if (session && !signal?.aborted) faults.report('models', unknown(route, error), session)
      return detailOf(unknown(route, error))
    })

  async function listedBy(provider: string): Promise<Model[]> {
    const listed = await within(PAGE_PATIENCE_MS, ctx.get('llm')!.listModels(provider)).catch(() => [])
    const found = listed.map(({ id }) => within(PAGE_PATIENCE_MS, ask({ provider, model: id })).catch(() => []))
    return (await Promise.all(found)).flat()
  }

  const providers = () => (ctx.get('llm')?.listProviders() ?? []).map(({ id }) => id)
  const all = async (): Promise<Model[]> => (await Promise.all(providers().map(listedBy))).flat()

  return {
    lookUp,
    all,
    inUse: (): Model[] => [...snapshot.values()],
    catalog: async () => ({ providers: providers(), efforts: (await all()).flatMap(({ efforts }) => efforts) }),

    /** For the page, which would rather have the last answer than wait. */
    lookUpBriefly: (route: Route): Promise<Target['model']> =>
      within(PAGE_PATIENCE_MS, remember(route)).catch(
        (error) => snapshot.get(routeKey(route)) ?? detailOf(unknown(route, error)),
      ),

    /** For where the host cannot wait. */
    known: (route: Route): Target['model'] => snapshot.get(routeKey(route)) ?? detailOf(notYet(route)),

    /** The old lists go first: until the new ones come, the user's own effort is safer than one that may be gone. */
    async refresh(): Promise<void> {
      const stale = [...snapshot.values()]
      snapshot.clear()
      await Promise.all(stale.map((route) => lookUp(route)))
    },

    /** False if that changes nothing. */
    setRefused(route: Route, effort: string, isRefused: boolean): boolean {
      const key = routeKey(route)
      const [known, model] = [refusals.get(key) ?? [], snapshot.get(key)]
      const refused = [...known.filter((each) => each !== effort), ...(isRefused ? [effort] : [])]
      refusals.set(key, refused)
      if (model) snapshot.set(key, { ...model, refused })
      return refused.length !== known.length
    },
  }
}
