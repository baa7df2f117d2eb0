import { describeChange, REMARKS } from '../../locale/explain.ts'
import type { Translate } from '../../locale/index.ts'
import { type Preview, PREVIEW_BYTES } from '../../server/contract/routes.ts'
import type { Row } from '../../server/contract/row.ts'
import { describeFailure, type Failure } from '../api.ts'

export const remarksOn = (t: Translate, row: Row): string[] =>
  row.changes.filter(({ kind }) => REMARKS.has(kind)).map((change) => describeChange(t, change, row))

export const previewRemarks = (t: Translate, preview: Preview): string[] => [
  ...remarksOn(t, preview),
  ...(preview.isLocalGuess ? [t('why.localGuess')] : []),
]

export const describePreviewFailure = (t: Translate, failure: Failure): string =>
  failure.kind === 'too-large'
    ? t('link.noPreview', { megabytes: PREVIEW_BYTES / 2 ** 20 })
    : describeFailure(t, failure)
