import { isOff, type Route, routeKey } from '../contract/efforts.ts'

// What the host does not tell us about a route. The tables follow the request bodies that its adapter, pi-ai, builds
// for each model of its catalog (versions 0.82.1 and 1.3.0). docs/cost.md gives the other sources.

export interface Traits {
  /** How long an effort's own prompt cache lasts unused; 0 where all efforts share one, so that a switch is free. */
  cacheLifeMs: number
  /** Efforts that give the same request, strongest first. The first of each group stands for it. */
  sameOnWire: string[][]
  /** A request that names no effort has thinking off. */
  isOffUnlessNamed: boolean
}

const MINUTE = 60_000

const CACHE_LIVES = [
  // The adapter sends these the effort as a message of its own, which leaves the cached prompt as it is.
  { route: /^(anthropic|openrouter\/anthropic)\/claude-(fable-5[-.]1|\w+-5[-.]5)$|^openai\/gpt-6/, ms: 0 },
  { route: /claude/i, ms: 5 * MINUTE },
  { route: /deepseek/i, ms: 24 * 60 * MINUTE },
  { route: /gpt-(?!oss)|\/o\d/i, ms: 30 * MINUTE },
]
/** Where none is documented. Too short costs one re-read, and too long holds turns for a cache that is gone. */
const UNKNOWN_CACHE_LIFE = 60 * MINUTE

/** These only switch thinking on or off. Levels came with GLM-5.2, Qwen3.8 and Kimi K3. */
const WITHOUT_LEVELS = /glm-?(4|5(\.1)?(?![.\d]|[p-]\d))|qwen-?(3(?![.p]?8)|plus|flash|turbo)|kimi-k2/i
/** These gateways are sent the level, or a token budget for it, whatever the model. */
const SENT_ANY_LEVEL =
  /^(openrouter|vercel-ai-gateway|fireworks|huggingface|opencode(-go)?|cloudflare-workers-ai|groq)$/

interface Merge {
  applies: (route: Route, efforts: string[]) => boolean
  /** Without a list, every level that thinks. */
  levels?: string[]
}

/** Levels within one tier, such as `minimal` and `low` on Claude, are left apart: no turn moves between them. */
const MERGES: Merge[] = [
  { applies: ({ provider }) => provider === 'nvidia' },
  { applies: ({ model }) => model.startsWith('workers-ai/') },
  { applies: ({ provider, model }) => provider === 'github-copilot' && /^(gemini|kimi)/.test(model) },
  { applies: ({ provider, model }) => provider === 'opencode' && model === 'kimi-k2.6' },
  // Alibaba's plans declare `minimal` only for the models that take no level there.
  { applies: ({ provider }, efforts) => provider.startsWith('qwen-token-plan') && efforts.includes('minimal') },
  {
    applies: ({ provider, model }) =>
      WITHOUT_LEVELS.test(model) && !SENT_ANY_LEVEL.test(provider) && !provider.startsWith('qwen-token-plan'),
  },
  {
    applies: ({ provider, model }) => /glm-5[.p]2/i.test(model) && /^(zai|fireworks)/.test(provider),
    levels: ['low', 'medium', 'high'],
  },
  {
    applies: ({ provider, model }) => provider === 'vercel-ai-gateway' && /gpt-/.test(model),
    levels: ['high', 'xhigh'],
  },
]

function sameOnWire(route: Route, efforts: string[]): string[][] {
  const merge = MERGES.find(({ applies }) => applies(route, efforts))
  if (!merge) return []
  const group = efforts.filter((effort) => merge.levels?.includes(effort) ?? !isOff(effort))
  return group.length > 1 ? [group.toReversed()] : []
}

/** On these the adapter sends "thinking off" when no effort is named. */
const TOLD_OFF =
  /^(anthropic|openai|deepseek|google|openrouter|vercel-ai-gateway|together|baseten|fireworks|cerebras|groq|kimi-coding|(zai|moonshotai|minimax)(-coding)?(-cn)?|(qwen-token-plan|xiaomi).*)$/
/** On these it mostly sends nothing, and the model's own default holds. */
const TOLD_NOTHING = /^(huggingface|nvidia|github-copilot|opencode(-go)?|cloudflare-.*)$/

/** A route of the user's own may be of either kind, so there the model's family decides. */
const isToldOff = ({ provider, model }: Route): boolean =>
  TOLD_OFF.test(provider) || /claude/i.test(model) || (/glm|qwen|kimi/i.test(model) && !TOLD_NOTHING.test(provider))

/** `efforts` are as the model declares them, weakest first. */
export const traitsOf = (route: Route, efforts: string[], defaultEffort: string | null): Traits => ({
  cacheLifeMs: CACHE_LIVES.find((life) => life.route.test(routeKey(route)))?.ms ?? UNKNOWN_CACHE_LIFE,
  sameOnWire: sameOnWire(route, efforts),
  isOffUnlessNamed: defaultEffort === null && efforts.some(isOff) && isToldOff(route),
})
