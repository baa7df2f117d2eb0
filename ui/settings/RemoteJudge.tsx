import { useState } from 'react'
import type { RemoteTestReply } from '../../server/http/wire.ts'
import type { Reply } from '../api.ts'
import { useApp, useT } from '../app.ts'
import { Button } from '../shared/Button.tsx'
import { Notice } from '../shared/Notice.tsx'
import { isPlainRemote } from '../shared/remote.ts'
import { Text } from './controls.tsx'
import { explainFailure } from './explain.ts'
import { useSettings, useSettingsStore, useText } from './store.ts'
import { fold } from './values.ts'

function Outcome({ reply }: { reply: Reply<RemoteTestReply> }) {
  const t = useT()
  if (!reply.ok) return <Notice tone="error">{explainFailure(t, reply)}</Notice>
  const { value } = reply
  return value.ok ? (
    <Notice icon="check">{t('settings.remote.works', { tier: t(`tier.${value.tier}`), ms: value.ms })}</Notice>
  ) : (
    <Notice tone="error">
      {t('settings.remote.failed', { cause: t(`remoteFailure.${value.cause}`), detail: value.detail })}
    </Notice>
  )
}

/** The route tries the saved address only, so what is typed is saved first. */
function useTest(address: string) {
  const { api } = useApp()
  const store = useSettingsStore()
  const saved = useSettings(({ view }) => view!.settings.judgeUrl)
  const [test, setTest] = useState<{ address: string; reply?: Reply<RemoteTestReply> } | null>(null)

  async function run() {
    await store.getState().commit('judgeUrl')
    const { view, refusals } = store.getState()
    if (refusals.judgeUrl) return
    const started = { address: view!.settings.judgeUrl }
    setTest(started)
    const reply = await api.testRemoteJudge()
    setTest((latest) => (latest === started ? { ...started, reply } : latest))
  }

  // An outcome says nothing about any other address.
  return { run, test: test?.address === saved && saved === address ? test : null }
}

export function RemoteAddress() {
  const t = useT()
  const address = useText('judgeUrl')
  const { run, test } = useTest(address)
  const isPlain = isPlainRemote(fold(address))
  return (
    <Text name="judgeUrl" wide>
      <Notice tone={isPlain ? 'error' : 'warning'} key={`${isPlain}`}>
        {t(isPlain ? 'settings.remote.plain' : 'settings.remote.privacy')}
      </Notice>
      <Button variant="outline" disabled={!address.trim()} onClick={run}>
        {t(test && !test.reply ? 'settings.remote.testing' : 'settings.remote.test')}
      </Button>
      <div role="status">{test?.reply && <Outcome reply={test.reply} />}</div>
    </Text>
  )
}
