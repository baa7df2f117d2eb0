import { useEffect, useState } from 'react'
import type { Row } from '../../server/http/wire.ts'
import { useAppStore, useLanguage, useT } from '../app.ts'
import { Effort } from '../shared/Effort.tsx'
import { formatDuration, formatPercent, formatTokens, sentences } from '../shared/format.ts'
import { Notice } from '../shared/Notice.tsx'
import { effortName, levelSent, tiers } from '../shared/tiers.ts'
import type { Session } from '../store/server.ts'
import { pricesDate } from './prices.ts'
import { outputRatio, type Total, totalsOf } from './totals.ts'
import { TurnTable } from './TurnTable.tsx'

function Mix({ rows }: { rows: Row[] }) {
  const t = useT()
  const shares = [...tiers, null]
    .map((level) => ({ level, count: rows.filter((row) => levelSent(row) === level).length }))
    .filter(({ count }) => count > 0)
  return (
    <ul className="ae-mix" aria-label={t('receipt.mix')}>
      {shares.map(({ level, count }) => (
        <li key={level} style={{ flexGrow: count }} data-tier={level}>
          {level ? <Effort level={level} effort={level} /> : t('receipt.own')} × {count}
        </li>
      ))}
    </ul>
  )
}

function Figure(props: { name: string; total: Total; turns: number; format(value: number): string }) {
  const { name, total, turns, format } = props
  const t = useT()
  return (
    <div>
      <dt>{t(`receipt.${name}`)}</dt>
      <dd>
        {total && total.turns < turns && <small>{t('receipt.partly', { known: total.turns, turns })} </small>}
        {total ? format(total.value) : t('receipt.unknown')}
      </dd>
    </div>
  )
}

function Totals({ rows }: { rows: Row[] }) {
  const t = useT()
  const language = useLanguage()
  const currency = language === 'zh' ? 'CNY' : 'USD'
  const totals = totalsOf(rows, currency)
  const turns = rows.length
  const own = [...new Set(rows.map((row) => effortName(t, row.ownEffort)))].join(' / ')
  const tokens = (count: number) => t('receipt.tokens', { tokens: formatTokens(Math.round(count) + 0) })
  const digits = { maximumSignificantDigits: 2, maximumFractionDigits: 2, roundingPriority: 'morePrecision' } as const
  const money = (amount: number) =>
    amount.toLocaleString(language, { style: 'currency', currency, ...digits }).replace('-', '−')
  return (
    <>
      <h3>{t('receipt.measured')}</h3>
      <dl>
        <Figure name="output" total={totals.output} turns={turns} format={tokens} />
        <Figure name="cacheHit" total={totals.cacheHit} turns={turns} format={formatPercent} />
        <Figure name="time" total={totals.ms} turns={turns} format={(ms) => formatDuration(t, ms)} />
        <Figure name="reread" total={totals.reread} turns={turns} format={tokens} />
        {totals.priced && <Figure name="cost" total={totals.cost} turns={turns} format={money} />}
      </dl>
      <h3>{t('receipt.estimated', { effort: own })}</h3>
      <dl>
        <Figure name="saved" total={totals.saved} turns={turns} format={(count) => `≈ ${tokens(count)}`} />
        {totals.priced && (
          <Figure name="net" total={totals.net} turns={turns} format={(amount) => `≈ ${money(amount)}`} />
        )}
      </dl>
      <p className="ae-hint">
        {sentences(
          t('receipt.method', outputRatio),
          t(totals.priced ? 'receipt.prices' : 'receipt.noPrices', { date: pricesDate }),
        )}
      </p>
    </>
  )
}

export function Receipt({ sessionId, session: { rows, more } }: { sessionId: string; session: Session }) {
  const t = useT()
  const loadBackTo = useAppStore((store) => store.loadBackTo)
  const [failed, setFailed] = useState(false)
  useEffect(() => {
    if (more && !failed) void loadBackTo(sessionId, -1).then((loaded) => setFailed(!loaded))
  }, [more, failed, loadBackTo, sessionId])

  const range = { count: rows.length, first: rows[0]?.turn, last: rows.at(-1)?.turn }
  return (
    <div className="ae-receipt">
      {more && failed ? (
        <Notice tone="warning" action={{ label: t('link.retry'), run: () => setFailed(false) }}>
          {sentences(t('history.olderFailed'), t('receipt.latest', range))}
        </Notice>
      ) : (
        <p className="ae-hint">{t(more ? 'receipt.latest' : 'receipt.covers', range)}</p>
      )}
      <Mix rows={rows} />
      <Totals rows={rows} />
      <TurnTable rows={rows} />
    </div>
  )
}
