// The cache hold is tested against this cache, so it has to behave as DeepSeek's does.
import { expect, it } from 'vitest'
import { createPromptCache } from '../../scripts/host/model/cache.ts'

const prompt = (effort, ...texts) => ({
  model: 'deepseek-v4-flash',
  effort,
  tools: [],
  pieces: texts.map((text) => ({ role: 'user', text })),
})

it('hits at a level that has seen the prefix, and misses at any other', () => {
  const cache = createPromptCache()
  expect(cache.read(prompt('high', 'a'), 64_000)).toEqual({ hit: 0, miss: 64_000 })
  expect(cache.read(prompt('high', 'a', 'b'), 65_000)).toEqual({ hit: 64_000, miss: 1000 })
  expect(cache.read(prompt('low', 'a', 'b', 'c'), 66_000)).toEqual({ hit: 0, miss: 66_000 })
})

it('re-reads only what a level missed while another was in use', () => {
  const cache = createPromptCache()
  cache.read(prompt('high', 'a'), 64_000)
  cache.read(prompt('low', 'a', 'b'), 96_000)
  expect(cache.read(prompt('high', 'a', 'b', 'c'), 100_000)).toEqual({ hit: 64_000, miss: 36_000 })
})

it('misses once the start of the prompt has changed, as after a compaction', () => {
  const cache = createPromptCache()
  cache.read(prompt('high', 'a', 'b'), 64_000)
  expect(cache.read(prompt('high', 'summary', 'b'), 5000)).toEqual({ hit: 0, miss: 5000 })
})
