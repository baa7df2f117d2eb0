import { currencyOf, formatDuration, formatMoney, formatPercent, formatTokens, sentences } from '../../locale/format.ts'
import { PRICES_DATE } from '../../server/contract/prices.ts'
import type { Row, SideRequest } from '../../server/contract/row.ts'
import { OUTPUT_RATIO } from '../../server/contract/tiers.ts'
import { useT } from '../app.ts'
import { Button } from '../shared/Button.tsx'
import { Fold } from '../shared/Fold.tsx'
import { FailureNotice, Notice } from '../shared/Notice.tsx'
import text from '../shared/text.module.css'
import { type Session, useAllRows } from '../store/session.ts'
import { conclusionOf, ownEffortsOf } from './conclusion.ts'
import css from './Receipt.module.css'
import { sideTotals, type Total, type Totals, totalsOf } from './totals.ts'
import { TurnTable } from './TurnTable.tsx'

function Figure(props: { name: string; total: Total; turns: number; format(value: number): string }) {
  const { name, total, turns, format } = props
  const t = useT()
  return (
    <div>
      <dt>{name}</dt>
      <dd>
        {total && total.turns < turns && <small>{t('receipt.partly', { known: total.turns, turns })} </small>}
        {total ? format(total.value) : t('receipt.unknown')}
      </dd>
    </div>
  )
}

function SideFigure({ rows, purpose }: { rows: Row[]; purpose: SideRequest['purpose'] }) {
  const t = useT()
  const { count, tokens, cost } = sideTotals(rows, purpose, currencyOf(t))
  if (count === 0) return null
  const parts = [
    Number.isNaN(tokens) ? t('receipt.unknown') : t('receipt.tokens', { tokens: formatTokens(tokens) }),
    ...(Number.isNaN(cost) ? [] : [formatMoney(t, cost)]),
  ]
  return (
    <div data-part>
      <dt>{t(`receipt.${purpose}`, { count })}</dt>
      <dd>{parts.join(' · ')}</dd>
    </div>
  )
}

function Figures({ rows, totals }: { rows: Row[]; totals: Totals }) {
  const t = useT()
  const tokens = (count: number) => t('receipt.tokens', { tokens: formatTokens(Math.round(count) + 0) })
  const money = (amount: number) => formatMoney(t, amount)
  const figure = (name: Exclude<keyof Totals, 'isPriced' | 'rereadCost'>, format: (value: number) => string) => (
    <Figure name={t(`receipt.${name}`)} total={totals[name]} turns={rows.length} format={format} />
  )
  /** A saving, put as less or more: "−¥0.35 saved" reads as a riddle. */
  const against = (format: (value: number) => string) => (saving: number) =>
    t(saving === 0 ? 'receipt.same' : saving > 0 ? 'receipt.less' : 'receipt.more', {
      amount: format(Math.abs(saving)),
    })
  return (
    <>
      <h3>{t('receipt.measured')}</h3>
      <dl>
        {figure('output', tokens)}
        {figure('cacheHit', formatPercent)}
        {figure('ms', (ms) => formatDuration(t, ms))}
        {figure('reread', tokens)}
        {totals.isPriced && figure('cost', money)}
        <SideFigure rows={rows} purpose="opinion" />
        <SideFigure rows={rows} purpose="compaction" />
      </dl>
      <h3>{t('receipt.estimated', { effort: ownEffortsOf(t, rows) })}</h3>
      <dl>
        {figure('saved', against(tokens))}
        {totals.isPriced && figure('net', against(money))}
      </dl>
    </>
  )
}

export function Receipt({ session, onSettings }: { session: Session; onSettings(): void }) {
  const t = useT()
  const { rows, isWhole, failure } = useAllRows(session, true)
  const totals = totalsOf(rows, currencyOf(t))
  const conclusion = isWhole ? conclusionOf(t, rows, totals) : null
  const range = { count: rows.length, first: rows[0]?.turn, last: rows.at(-1)?.turn }
  const method = [
    t('receipt.method', OUTPUT_RATIO),
    t(totals.isPriced ? 'receipt.prices' : 'receipt.noPrices', { date: PRICES_DATE }),
  ]
  return (
    <div className={css.receipt}>
      {failure && <FailureNotice failure={failure} />}
      {conclusion && (
        <Notice>
          {sentences(...conclusion.sentences)}
          {conclusion.pointsToSettings && (
            <Button variant="link" onClick={onSettings}>
              {t('popover.openSettings')}
            </Button>
          )}
        </Notice>
      )}
      <Figures rows={rows} totals={totals} />
      <p className={text.hint}>{sentences(t(isWhole ? 'receipt.covers' : 'receipt.latest', range), ...method)}</p>
      <Fold summary={t('receipt.perTurn')}>
        <TurnTable rows={rows} />
      </Fold>
    </div>
  )
}
