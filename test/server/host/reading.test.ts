import { expect, it } from 'vitest'
import { skillNamesIn, tierInFrontMatter } from '../../../server/host/advice/skills.ts'
import { parseRequest } from '../../../server/host/command/parse.ts'
import { roomFor } from '../../../server/host/effort/compaction.ts'
import { refuses } from '../../../server/host/effort/refusal.ts'

it.each([
  ['', { action: 'status' }],
  [' once　ＭＡＸ。', { action: 'pick', tier: 'max', once: true }],
  [' 最高', { action: 'pick', tier: 'max', once: false }],
  [' max for this session', { action: 'pick', tier: 'max', once: false }],
  [' max once, please', { action: 'pick', tier: 'max', once: true }],
  [' 最高档吧', { action: 'pick', tier: 'max', once: false }],
  [' high please fix it', { action: 'send', tier: 'high', text: 'please fix it' }],
  [' 再想想', { action: 'redo' }],
  [' stats', { action: 'stats', days: 7 }],
  [' 统计 30天', { action: 'stats', days: 30 }],
  [' 高，修复 Login 的问题', { action: 'send', tier: 'high', text: '修复 Login 的问题' }],
  [' Low once: why?\n  indented', { action: 'send', tier: 'low', text: 'why?\n  indented' }],
  [' stats 12', null],
  [' once', null],
  [' why not', null],
])('reads /effort%s', (input, request) => {
  expect(parseRequest(input)).toEqual(request)
})

it.each([
  ['---\nname: a\neffort: max\n---\n', 'max'],
  ['\uFEFF---\r\nEffort: "Medium" # enough\r\nname: a\r\n---\r\n', 'high'],
  ['---\neffort：低\n---\n', 'low'],
  ['---\neffort: off\n---\n', 'low'],
  ['---\neffort: enormous\n---\n', null],
  ['---\nmeta:\n  effort: max\n---\n', null],
  ['---\nname: a\n---\neffort: max\n', null],
])('finds in the skill %j the tier %s', (file, tier) => {
  expect(tierInFrontMatter(file)).toBe(tier)
})

it('takes no path for a skill', () => {
  expect(skillNamesIn('/ship /usr/bin a/b and /code-review')).toEqual(['ship', 'code-review'])
})

it.each([
  [{ status: 400, message: "Unsupported value: 'reasoning_effort' does not support 'max'" }, true],
  [{ code: 'INVALID_REQUEST', message: '400 Invalid value: "max"' }, true],
  [{ status: 400, message: 'Invalid request: max context length exceeded' }, false],
  [{ status: 400, message: 'reasoning_content must be passed back' }, false],
  [{ status: 400, message: 'Invalid request: image exceeds max allowed size' }, false],
  [{ status: 400, message: 'max_tokens is too small for this reasoning effort' }, false],
  [{ status: 429, message: 'Too many requests at this effort' }, false],
])('takes %j for a refusal of max: %s', (failure, isRefusal) => {
  expect(refuses(failure, 'max')).toBe(isRefusal)
})

it.each([
  ['max', 8192, 256_000, 32_768],
  ['max', 65_536, 256_000, 111_411],
  ['max', 8192, 16_000, 16_000],
  ['max', 65_536, undefined, 65_536],
  ['high', 8192, 256_000, 8192],
  ['low', 8192, 256_000, 8192],
])('gives a compaction at %s with %i tokens, on a model that allows %s, %i', (effort, given, maxTokens, room) => {
  expect(roomFor(effort, given, { defaultEffort: 'high', maxTokens })).toBe(room)
})
