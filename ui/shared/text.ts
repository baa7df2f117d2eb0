import { sentences } from '../../locale/format.ts'
import type { Translate } from '../../locale/index.ts'

/** Joins lines, some of them without a full stop, into a paragraph. */
export const asSentences = (t: Translate, lines: string[]): string =>
  sentences(...lines.map((line) => (/[.。]$/.test(line) ? line : line + t('common.fullStop'))))
