import type { TFunction } from 'i18next'
import { describe } from '../faults.ts'
import type { Row, Tier } from '../http/wire.ts'
import { tierInChinese, tiers } from '../contract/tiers.ts'
import { sessionView } from '../policy/outlook.ts'
import { fold } from '../contract/values.ts'
import { dictionaries, wordChanges } from '../words.ts'
import type { UserLanguage } from './language.ts'
import type { NextTarget } from './next-target.ts'
import type { Parts } from './parts.ts'

const ALIASES = new Map([
  ...tierInChinese,
  ...Object.entries({ 一次: 'once', 自动: 'auto', 手动: 'manual', 为什么: 'why' }),
])

/** The arguments in one spelling, `once` last. */
function normalise(input: string): string {
  const words = fold(input).match(/[^\s,.。!?]+/g) ?? []
  const known = words.map((word) => ALIASES.get(word) ?? word)
  return known.toSorted((a, b) => Number(a === 'once') - Number(b === 'once')).join(' ')
}

const effortIn = (row: Row, t: TFunction) => row.effort ?? t('command.noEffort')

function explain(row: Row, t: TFunction): string {
  const { turn, score, thresholds } = row
  const head = t('command.why', { turn, score, ...thresholds, tier: t(`tier.${row.tier}`), effort: effortIn(row, t) })
  const reasons = row.reasons.map(({ id, weight, words }) => {
    const quoted = words.map((word) => ` “${word}”`).join('')
    return `${t(`reason.${id}`)}${quoted} (${weight < 0 ? '' : '+'}${weight})`
  })
  return [head, ...reasons, ...wordChanges(row, t)].join('\n· ')
}

export function registerCommand(parts: Parts, nextTarget: NextTarget, language: UserLanguage): void {
  const { ctx, sessions, faults } = parts

  const lastRow = async (session: string) => (await sessions.page(session, 1)).rows[0]

  async function viewOf(session: string) {
    const target = await nextTarget(session)
    return sessionView(sessions.state(session), target, sessions.world())
  }

  async function status(session: string, t: TFunction) {
    const [{ source, once }, row] = [await viewOf(session), await lastRow(session)]
    return [
      source === 'pick'
        ? t('command.statusPinned', { tier: t(`tier.${sessions.state(session).pick}`) })
        : t('command.status', { source: t(`source.${source}`) }),
      once && t('command.statusOnce', { tier: t(`tier.${once}`) }),
      row && t('command.statusLast', { effort: effortIn(row, t), model: row.model }),
    ]
  }

  async function pick(session: string, tier: Tier, once: boolean, t: TFunction) {
    await sessions.change({ session, pick: tier, once })
    const { model, source } = await viewOf(session)
    const effort = model?.tiers?.[tier].effort
    return [
      t(once ? 'command.once' : 'command.pinned', { tier: t(`tier.${tier}`) }),
      effort && effort !== tier && t('command.mapped', { model: model.model, effort }),
      model && !effort && t('change.unsupported'),
      source === 'off' && t('source.off'),
    ]
  }

  /** The sentences of the reply; null for arguments that mean nothing. */
  async function run(session: string, args: string, t: TFunction) {
    const tier = tiers.find((name) => args === name || args === `${name} once`)
    if (tier) return pick(session, tier, args !== tier, t)
    if (args === '') return status(session, t)
    if (args === 'why') return lastRow(session).then((row) => [row ? explain(row, t) : t('command.noTurn')])
    if (args !== 'auto' && args !== 'manual') return null
    await sessions.change({ session, mode: args, pick: null })
    return [t(`command.${args}`)]
  }

  async function reply(session: string, input: string) {
    const t = language.words()
    try {
      const sentences = await run(session, normalise(input), t)
      if (sentences) return { kind: 'success', text: sentences.filter(Boolean).join(' ') } as const
      return { kind: 'error', text: t('command.badArgument', { argument: input.trim().slice(0, 40) }) } as const
    } catch (error) {
      faults.report('store', error, session)
      return { kind: 'error', text: t('command.failed', { detail: describe(error) }) } as const
    }
  }

  ctx.inject(['commands'], (scope) => {
    scope.effect(() =>
      scope.commands.register({
        name: 'effort',
        // The host keeps one description for all languages.
        description: `${dictionaries.zh.command.description} · ${dictionaries.en.command.description}`,
        input: { hint: 'low | high | max [once] | auto | manual | why' },
        handler: ({ agent, rawInput }) => reply(agent.session.id, rawInput),
      }),
    )
  })
}
