import type { Total } from '../../server/contract/insights.ts'
import { useT } from '../app.ts'
import { Outcome } from '../rules/Outcome.tsx'
import { type Plan, useEdits } from '../rules/useEdits.ts'
import { Notice } from '../shared/Notice.tsx'
import { useSettingsReply } from '../store/hooks.ts'
import { type Advice, suggest } from './suggest.ts'

const setOpinion =
  (secondOpinion: string | null): Plan =>
  ({ settings, saved }) => ({
    changes: { secondOpinion },
    undo: setOpinion(saved.includes('secondOpinion') ? settings.secondOpinion : null),
  })

export function Suggestion({ totals }: { totals: Total[] }) {
  const [t, edits] = [useT(), useEdits()]
  const settings = useSettingsReply().value?.settings
  const advice = settings && !edits.message && suggest(totals, settings)

  const accept = ({ rule }: Advice) =>
    rule ? edits.saveEntry({ to: rule }) : edits.save(setOpinion('unsure'), t('overview.opinionOn'))

  function words({ kind, count, turns, ran, rule }: Advice) {
    const to = rule?.floor ?? rule?.ceiling
    const values = { count, turns, project: rule?.project, ran: ran && t(`tier.${ran}`), tier: to && t(`tier.${to}`) }
    return { finding: t(`overview.advice.${kind}`, values), label: t(`overview.accept.${kind}`, values) }
  }

  return (
    <>
      {advice && (
        <Notice action={{ label: words(advice).label, run: () => accept(advice) }}>{words(advice).finding}</Notice>
      )}
      <Outcome edits={edits} />
    </>
  )
}
