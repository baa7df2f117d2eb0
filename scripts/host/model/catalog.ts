const provider = 'scripted'

/** Pass one to `selectModel`, with `reasoningEffort` spread in when the pick names an effort. */
export const models = {
  flash: { provider: 'deepseek-official', model: 'deepseek-flash' },
  pro: { provider: 'deepseek-official', model: 'deepseek-v4-pro' },
  account: { provider: 'deepseek-account', model: 'deepseek-flash' },
  topOnly: { provider, model: 'top-only' },
  lowHigh: { provider, model: 'low-high' },
  threeLevels: { provider, model: 'three-levels' },
  renamed: { provider, model: 'renamed' },
  noReasoning: { provider, model: 'no-reasoning' },
}

export function modelsOn(version: '0.2' | 'rc.8') {
  return version === 'rc.8' ? { ...models, flash: { ...models.flash, model: 'deepseek-v4-flash' } } : models
}

/** DeepSeek's answer to `GET /models`. */
export const modelListing = {
  data: [models.flash, models.pro].map(({ model }) => ({ id: model, api_capabilities: { anthropic_messages: {} } })),
}

/** Declared effort to its spelling on the wire. */
const thirdParty: Record<string, Record<string, string> | false> = {
  'top-only': { xhigh: 'xhigh', max: 'max' },
  'low-high': { low: 'low', high: 'high' },
  'three-levels': { low: 'low', high: 'high', xhigh: 'xhigh' },
  renamed: { off: 'none', medium: 'thinking', max: 'deep' },
  'no-reasoning': false,
}

export const apiKeyVariable = 'SCRIPTED_API_KEY'

/** The host's settings that offer the third-party models. */
export function providerSettings(baseURL: string) {
  const offered = Object.entries(thirdParty).map(([id, reasoningEfforts]) => ({
    id,
    reasoningEfforts,
    contextWindow: 1_000_000,
  }))
  const route = { api: 'openai-completions', baseURL, apiKeyEnv: apiKeyVariable, models: offered }
  return { 'llm-pi-ai': { providers: { [provider]: route } } }
}

export function declaredEffort(model: string, wireValue: string) {
  return Object.entries(thirdParty[model] || {}).find(([, spelling]) => spelling === wireValue)?.[0] ?? wireValue
}

/** The level that a model works at when a request names none. */
export function defaultLevel(model: string) {
  return thirdParty[model] === false ? 'off' : 'high'
}
