import { expect, it } from 'vitest'
import { traitsOf } from '../../../server/policy/providers.ts'

const PLAIN = 'off minimal low medium high'

function traits(route, efforts = PLAIN, defaultEffort = null) {
  const [provider, ...model] = route.split('/')
  return traitsOf({ provider, model: model.join('/') }, efforts.split(' '), defaultEffort)
}

it.each([
  ['deepseek-official/deepseek-v4-pro', 1440],
  ['anthropic/claude-opus-5', 5],
  ['my-relay/anthropic/Claude-Sonnet-4.6', 5],
  ['openai/gpt-5.6-sol', 30],
  ['openai/o3', 30],
  ['openai/gpt-6-sol', 0],
  ['anthropic/claude-sonnet-5-5', 0],
  ['my-relay/claude-sonnet-5-5', 5],
  ['groq/openai/gpt-oss-120b', 60],
  ['zai/glm-5.3', 60],
])('takes an effort’s own cache on %s to last %i minutes', (route, minutes) => {
  expect(traits(route).cacheLifeMs).toBe(minutes * 60_000)
})

it.each([
  'zai/glm-4.7',
  'zai-coding-cn/glm-5.1',
  'zai/glm-5-turbo',
  'moonshotai-cn/kimi-k2.6',
  'qwen-token-plan/qwen3.7-max',
  'qwen-token-plan-cn/deepseek-v3.2',
  'nvidia/z-ai/glm-5.3',
  'my-bailian/qwen3-max',
  'my-bailian/qwen-plus',
  'my-server/zai-org/GLM-4.6',
])('takes every level that thinks as one on %s', (route) => {
  expect(traits(route).sameOnWire).toEqual([['high', 'medium', 'low', 'minimal']])
})

it('keeps max apart on GLM-5.2, where an older catalog declares three spellings of high', () => {
  expect(traits('zai/glm-5.2', 'off low medium high max').sameOnWire).toEqual([['high', 'medium', 'low']])
})

it.each([
  ['deepseek-official/deepseek-v4-pro', 'off low high max'],
  ['zai/glm-5.2', 'off high max'],
  ['zai/glm-5.3', 'low high max'],
  ['moonshotai/kimi-k3', 'low high max'],
  ['qwen-token-plan/qwen3.8-max', 'low medium xhigh'],
  ['qwen-token-plan/glm-5.1', 'off high max'],
  ['cerebras/qwen-3.8-27b', 'off low medium high'],
  ['openrouter/z-ai/glm-4.7', PLAIN],
  ['together/moonshotai/Kimi-K2.6', 'off high'],
  ['anthropic/claude-haiku-4-5', PLAIN],
])('keeps the levels of %s apart', (route, efforts) => {
  expect(traits(route, efforts).sameOnWire).toEqual([])
})

it.each([
  ['zai/glm-4.7', PLAIN, null, true],
  ['my-bailian/qwen3-max', PLAIN, null, true],
  ['deepseek/deepseek-v4-pro', 'off high max', null, true],
  ['anthropic/claude-opus-4-6', PLAIN, null, true],
  ['zai/glm-4.7', PLAIN, 'high', false],
  ['moonshotai/kimi-k3', 'low high max', null, false],
  ['huggingface/zai-org/GLM-4.7', PLAIN, null, false],
  ['my-gateway/deepseek-v4-pro', 'off low high max', null, false],
])('says whether %s (%s, default %s) has thinking off when no effort is named: %s', (route, efforts, given, isOff) => {
  expect(traits(route, efforts, given).isOffUnlessNamed).toBe(isOff)
})
