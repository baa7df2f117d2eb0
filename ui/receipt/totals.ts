import { costOf, type Currency, netSaving, priceOf, rereadCost, savedOutput } from '../../server/contract/prices.ts'
import type { Row, SideRequest, Stretch, Tokens } from '../../server/contract/row.ts'
import { stretchesOf } from '../../server/contract/stretches.ts'

// NaN stands for unknown here, as in contract/prices.ts.

/** A sum over the turns where the figure is known; null when it is known for none. */
export type Total = { value: number; turns: number } | null

type Booked = Stretch | SideRequest

const sum = (values: number[]) => values.reduce((a, b) => a + b, 0)
const sideRequestsOf = (row: Row) => row.sideRequests ?? []
const requestsOf = (row: Row): Booked[] => [...stretchesOf(row), ...sideRequestsOf(row)]

/** Requests that reported nothing, such as a refused one, are left out; a turn with no others is unknown. */
function sumOver<T extends Booked>(requests: T[], figure: (request: T & { tokens: Tokens }) => number | null): number {
  const reported = requests.filter((request): request is T & { tokens: Tokens } => request.tokens !== null)
  return reported.length > 0 ? sum(reported.map((request) => figure(request) ?? NaN)) : NaN
}

function total(rows: Row[], figure: (row: Row) => number): Total {
  const known = rows.map(figure).filter((value) => !Number.isNaN(value))
  return known.length > 0 ? { value: sum(known), turns: known.length } : null
}

const tokensOf = (row: Row, figure: (tokens: Tokens) => number | null) =>
  sumOver(requestsOf(row), ({ tokens }) => figure(tokens))

function cacheHit(rows: Row[]): Total {
  const hit = total(rows, (row) => tokensOf(row, (tokens) => tokens.cacheReadTokens))
  const read = total(rows, (row) => tokensOf(row, (tokens) => (tokens.cacheReadTokens ?? NaN) + tokens.inputTokens))
  return hit && read?.value ? { ...hit, value: hit.value / read.value } : null
}

/** Without the plugin no second opinion would have been asked for, so it counts against the saving. */
function opinionsOf(row: Row, figure: (request: SideRequest & { tokens: Tokens }) => number): number {
  const opinions = sideRequestsOf(row).filter(({ purpose, tokens }) => purpose === 'opinion' && tokens)
  return opinions.length > 0 ? sumOver(opinions, figure) : 0
}

const savedBy = (row: Row) =>
  sumOver(stretchesOf(row), (stretch) => savedOutput(stretch, stretch.ownEffort)) -
  opinionsOf(row, ({ tokens }) => tokens.outputTokens)

const netOf = (row: Row, currency: Currency) =>
  sumOver(stretchesOf(row), (stretch) => netSaving(stretch, stretch.ownEffort, currency)) -
  opinionsOf(row, (request) => costOf(request, currency))

const rereadCostOf = (row: Row, currency: Currency) =>
  sumOver(stretchesOf(row), (stretch) => rereadCost(stretch, stretch.tokens.rereadTokens ?? NaN, currency))

export type Totals = ReturnType<typeof totalsOf>

export const totalsOf = (rows: Row[], currency: Currency) => ({
  output: total(rows, (row) => tokensOf(row, (tokens) => tokens.outputTokens)),
  cacheHit: cacheHit(rows),
  ms: total(rows, (row) => sum(requestsOf(row).map(({ ms }) => ms)) || NaN),
  reread: total(rows, (row) => sumOver(stretchesOf(row), ({ tokens }) => tokens.rereadTokens)),
  rereadCost: total(rows, (row) => rereadCostOf(row, currency)),
  cost: total(rows, (row) => sumOver(requestsOf(row), (request) => costOf(request, currency))),
  saved: total(rows, savedBy),
  net: total(rows, (row) => netOf(row, currency)),
  isPriced: rows.some((row) => requestsOf(row).some((request) => priceOf(request, currency))),
})

/** The requests made beside the turns' own, for one purpose. They are part of the totals. */
export function sideTotals(rows: Row[], purpose: SideRequest['purpose'], currency: Currency) {
  const requests = rows.flatMap(sideRequestsOf).filter((request) => request.purpose === purpose)
  return {
    count: requests.length,
    tokens: sumOver(requests, ({ tokens }) => tokens.inputTokens + (tokens.cacheReadTokens ?? 0) + tokens.outputTokens),
    cost: sumOver(requests, (request) => costOf(request, currency)),
  }
}
