import { useState } from 'react'
import { describeOpinionFailure } from '../../locale/explain.ts'
import type { OpinionReply } from '../../server/contract/routes.ts'
import { fold } from '../../server/contract/values.ts'
import { describeFailure, post, type Reply } from '../api.ts'
import { useApp, useT } from '../app.ts'
import { Button } from '../shared/Button.tsx'
import { Notice } from '../shared/Notice.tsx'
import { isPlainRemote } from '../shared/remote.ts'
import { Text } from './controls.tsx'
import { selectReply } from './edits.ts'
import { useText } from './hooks.ts'
import { PausedNotice } from './Paused.tsx'

function Outcome({ reply }: { reply: Reply<OpinionReply> }) {
  const t = useT()
  if (!reply.ok) return <Notice tone="error">{describeFailure(t, reply)}</Notice>
  const { value } = reply
  if (!value.ok) {
    return <Notice tone="error">{t('settings.remote.failed', { cause: describeOpinionFailure(t, value) })}</Notice>
  }
  const words = { tier: t(`tier.${value.tier}`), ms: value.ms }
  return <Notice icon="check">{t('settings.remote.works', words)}</Notice>
}

/** The route tries the saved address only, so what is typed is saved first. Outcomes are kept by address. */
function useTest() {
  const { store } = useApp()
  const [tests, setTests] = useState(new Map<string, Reply<OpinionReply> | 'running'>())
  async function run() {
    if (!(await store.getState().saveDraft('judgeUrl'))) return
    const address = selectReply(store.getState())!.settings.judgeUrl
    setTests(new Map([[address, 'running']]))
    const reply = await post<OpinionReply>('judge/test', {})
    setTests((others) => new Map(others).set(address, reply))
  }
  return { run, tests }
}

export function RemoteAddress() {
  const t = useT()
  const address = useText('judgeUrl')
  const { run, tests } = useTest()
  const test = tests.get(address)
  const isPlain = isPlainRemote(fold(address))
  return (
    <Text name="judgeUrl" wide>
      <Notice tone={isPlain ? 'error' : 'warning'} key={`${isPlain}`}>
        {t(isPlain ? 'settings.remote.plain' : 'settings.remote.privacy')}
      </Notice>
      <PausedNotice asked="remote" />
      <Button variant="outline" disabled={!address.trim()} onClick={run}>
        {t(test === 'running' ? 'settings.remote.testing' : 'settings.remote.test')}
      </Button>
      <div role="status">{typeof test === 'object' && <Outcome reply={test} />}</div>
    </Text>
  )
}
