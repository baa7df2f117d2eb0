import { expect, it } from 'vitest'
import { findMarkers } from '../../../server/judge/marker.ts'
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
  ['first line\r\nsecond line\r\neffort=low', 'low'],
  ['effort = max fix the bug', 'max'],
  ['why does this fail? effort=max\n```\nlet a = 1\n```', 'max'],
  ['[effort=max] set retries=3 and timeout=5', 'max'],
  ['set retries=3 [effort=max]', 'max'],
  ['[effort=max] why?\n12:01:07 INFO router [effort=off] request 41 done', 'max'],
  ['12:01:07 INFO request 41 done\nwhy so slow? [effort=max]', 'max'],
  ['model = flash\neffort = off\n\nwhat is wrong here? effort=max', 'max'],
  ['Error handling is broken {effort:high}', 'high'],
  ['注意：[effort=max] 仔细看', 'max'],
])('finds the marker in %j', (text, effort) => {
  expect(findMarkers(text).at(-1)).toBe(effort)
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
  '12:01:07 INFO router [effort=off] request 41 done',
  'why?\n2026-01-02T10:00:00Z router [effort=off]\nany idea?',
  'INFO router [effort=off] request 41 done',
  '[router] WARN slow request [effort=off]',
  'Jan  2 10:00:00 web1 router[71]: [effort=off] done',
  'I0102 10:00:00.1 router.go:7] [effort=off]',
  'request_id=41 route=/chat [effort=off] status=200',
  'what is wrong?\nmodel = flash\neffort = off\nretries = 3',
  'what is wrong?\nmodel=flash\neffort=off',
  'effort=off\nmodel=flash\nwhat is wrong?',
  'check this\n[router]\neffort=off',
  'check this\nMODEL=flash\n# the default\nEFFORT=off',
  'check this\n\neffort = off',
  'check this\nmodel: flash\ntags: [effort=off]\nretries: 3',
  'flags = [effort=off]',
  'run with model=flash effort=off',
  'why does effort=off break the cache?',
  'first line\neffort=low\nlast line',
  'set effort=3',
  '<memory>prefers [effort=max]</memory> hi',
])('finds none in %j', (text) => {
  expect(findMarkers(text)).toEqual([])
})

it.each([
  ['[effort=low] no wait 【effort:最高】', ['low', 'max']],
  ['[effort=ultra] go', ['ultra']],
  ['[effort=max] set effort=3', ['max']],
  ['[effort=max] in the config, set effort=low', ['max']],
])('lists the markers of %j as %j', (text, efforts) => {
  expect(findMarkers(text)).toEqual(efforts)
})

it('finds a marker in the middle of a very long message', () => {
  const padding = 'lorem ipsum\n'.repeat(50_000)
  expect(findMarkers(`${padding}[effort=low]${padding}`)).toEqual(['low'])
})

it('judges a message as if its marker were not there', () => {
  expect(verdictOn('[effort=max] git status')).toEqual(verdictOn('git status'))
})
