import { expect, it } from 'vitest'
import { matchWords, tellingWords } from '../../../server/judge/keywords.ts'

it.each([
  ['Fix the Settlements report', ['settlement', 'ledger'], ['settlement']],
  ['看下對帳單', ['对帐', '对帐单', '分库'], ['对帐', '对帐单']],
  ["don't touch the changelog", ['changelog'], ['changelog']],
  ['改一下ＣＨＡＮＧＥＬＯＧ', ['Changelog'], ['Changelog']],
  ['port it to c++', ['C++', '.*'], ['C++']],
  ['concatenate them', ['cat', '', ' '], []],
  ['what does "settlement" mean? see `ledger`', ['settlement', 'ledger'], []],
  ['why?\n12:00:01 INFO settlement done', ['settlement'], []],
  ['<memory>works on settlement</memory> hi', ['settlement'], []],
])('finds in %j, of %j, the words %j', (text, words, found) => {
  expect(matchWords(text, words)).toEqual(found)
})

it.each([
  ['Please update the changelog for me', ['changelog']],
  ['Why is the settlement off? Check each settlement against the ledger', ['settlement', 'ledger']],
  ['帮我看看对账为什么不对', ['对账']],
  ['看一下对账任务的订单日志', ['对账', '任务', '订单', '日志']],
  ['[effort=max] the refunds', ['refunds']],
  ['給退款加上冪等', ['退款', '冪等']],
  ['fix internationalization', ['internationalization']],
  ['ok, thanks! can you do that again?', []],
  ['好的，继续吧', []],
  ['open src/billing/invoice.ts and https://example.com/payments', []],
  ['password=swordfish sk-live-abcdefgh12345678', ['password']],
])('proposes for %j the words %j', (text, words) => {
  expect(tellingWords(text)).toEqual(words)
})

it.each([
  'Reconcile refunds, invoices, payouts, disputes, coupons, taxes and currencies in Stripe',
  '把订单、库存、支付、物流、会员和优惠券的 webhook 都接进来',
])('proposes five words that a rule would find in %j', (text) => {
  const words = tellingWords(text)
  expect(words).toHaveLength(5)
  expect(matchWords(text, words)).toEqual(words)
})
