import { useT } from '../app.ts'
import { Notice } from '../shared/Notice.tsx'
import { Choice } from './controls.tsx'
import { useValue } from './hooks.ts'
import { PausedNotice } from './Paused.tsx'

export function SecondOpinion() {
  const t = useT()
  const isReplaced = useValue('judgeUrl') !== ''
  return (
    <Choice name="secondOpinion" among={['off', 'unsure', 'always']} wide>
      {isReplaced && <Notice>{t('settings.opinion.replaced')}</Notice>}
      <PausedNotice asked="model" />
    </Choice>
  )
}
