import { expect, it } from 'vitest'
import { findMarker } from '../../../server/judge/marker.ts'
import { verdictOn } from './ask.ts'

it.each([
  ['[effort=max] go', 'max'],
  ['【effort:low】改一下', 'low'],
  ['do it {effort:high}', 'high'],
  ['effort=off', 'off'],
  ['【effort=高】改一下', 'high'],
  ['[effort：最高]', 'max'],
  ['改一下effort=max谢谢', 'max'],
  ['［ｅｆｆｏｒｔ＝ｍａｘ］', 'max'],
  ['【effort：low】', 'low'],
  ['｛effort：high｝', 'high'],
  ['[ Effort = XHigh ]', 'xhigh'],
  ['fix it, effort=max.', 'max'],
  ['error in checkout, effort=high', 'high'],
  ["don't stop, it's fine [effort=max] isn't it", 'max'],
  ['[effort=extra-deep]', 'extra-deep'],
  ['[effort=low] no wait [effort=max]', 'max'],
  ['[effort=max]\n```\neffort=low\n```', 'max'],
  ['first line\r\neffort=low\r\nlast line', 'low'],
])('finds the marker in %j', (text, effort) => {
  expect(findMarker(text)).toBe(effort)
})

it.each([
  'reasoning_effort=high',
  'run it with --effort=max',
  'config.effort=max',
  'https://example.com/?effort=max',
  'GET /run?effort=max&x=1',
  '`[effort=max]`',
  '```\n[effort=max]\n```',
  '~~~\n[effort=max]\n~~~',
  'what does "[effort=max]" do?',
  "what does '[effort=max]' do?",
  '“effort=max”是什么',
  '「【effort:low】」是什麼',
  '> [effort=max]',
  'const options = {effort:high};',
  '2026-01-02 10:00:00 INFO effort=high',
  'why?\nERROR effort=high timeout in pool',
  'level=warn effort=high msg=slow',
  'effort: high',
  '[effort=]',
  'best effort',
])('finds none in %j', (text) => {
  expect(findMarker(text)).toBeNull()
})

it('finds a marker in the middle of a very long message', () => {
  const padding = 'lorem ipsum\n'.repeat(50_000)
  expect(findMarker(`${padding}[effort=low]${padding}`)).toBe('low')
})

it('judges a message as if its marker were not there', () => {
  expect(verdictOn('[effort=max] git status')).toEqual(verdictOn('git status'))
})
