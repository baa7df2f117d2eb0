import { LRUCache } from 'lru-cache'
import { within } from '../deadline.ts'
import { describe } from '../faults.ts'
import { type Model, type Route, routeKey } from '../policy/efforts.ts'
import type { Context } from './types.ts'

/** The shipped adapters answer in microseconds. */
const PATIENCE_MS = 1000
const MODELS_IN_SNAPSHOT = 200

export type Models = ReturnType<typeof createModels>

/** What each model declares. A string in place of a model says why it is not known. */
export function createModels(ctx: Context) {
  const snapshot = new LRUCache<string, Model>({ max: MODELS_IN_SNAPSHOT })

  async function ask({ provider, model }: Route, signal?: AbortSignal): Promise<Model | string> {
    try {
      const { name = model, reasoning } = await within(
        PATIENCE_MS,
        ctx.get('llm')!.resolveModelInfo(provider, model),
        signal,
      )
      const efforts = reasoning?.efforts.map(({ id }) => id) ?? []
      return { provider, model, name, efforts, defaultEffort: reasoning?.defaultEffort ?? null }
    } catch (error) {
      return `${provider}/${model}: ${describe(error)}`
    }
  }

  /** Asks afresh: the host tells nobody when a model's efforts change. */
  async function lookUp(route: Route, signal?: AbortSignal): Promise<Model | string> {
    const model = await ask(route, signal)
    if (typeof model !== 'string') snapshot.set(routeKey(route), model)
    // Stop says nothing about the model.
    else if (!signal?.aborted) snapshot.delete(routeKey(route))
    return model
  }

  async function offeredBy(provider: string) {
    const listed = await within(PATIENCE_MS, ctx.get('llm')!.listModels(provider)).catch(() => [])
    return Promise.all(listed.map(({ id }) => ask({ provider, model: id })))
  }

  return {
    lookUp,
    /** For where the host cannot wait. */
    known: (route: Route): Model | string => snapshot.get(routeKey(route)) ?? `${routeKey(route)}: not looked up yet`,
    inUse: (): Model[] => [...snapshot.values()],
    /** `wanted` may be missing from the snapshot: a new default, or a model whose last look-up failed. */
    refresh(wanted: Route[]): void {
      const routes = new Map([...snapshot.values(), ...wanted].map((route) => [routeKey(route), route]))
      for (const route of routes.values()) void lookUp(route)
    },

    async all(): Promise<Model[]> {
      const providers = ctx.get('llm')?.listProviders() ?? []
      const models = await Promise.all(providers.map(({ id }) => offeredBy(id)))
      return models.flat().filter((model) => typeof model !== 'string')
    },
  }
}
