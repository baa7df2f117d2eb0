import { writeFileSync } from 'node:fs'
import type { Model } from '../../server/judge/model.ts'
import { fold } from '../../server/judge/text/fold.ts'
import { type Conversation, loadCorpus, loadFile } from './corpus.ts'
import { examplesOf, fit, writtenExamples } from './train.ts'

/** The names of the features that have each weight, in hundredths of a point. */
function byWeight({ weights }: Model): Record<string, string> {
  const groups = Map.groupBy(weights.keys(), (name) => Math.round(weights.get(name)! * 100))
  const inOrder = [...groups].toSorted(([a], [b]) => a - b)
  return Object.fromEntries(inOrder.map(([hundredths, names]) => [hundredths, names.toSorted().join(' ')]))
}

/** The whole words that reasons may cite. They come from the project's own corpus alone. */
function chineseWords(corpus: Conversation[]): string {
  const segmenter = new Intl.Segmenter('zh', { granularity: 'word' })
  const segments = corpus.flatMap(({ turns }) => turns).flatMap(({ text }) => [...segmenter.segment(fold(text))])
  const words = segments.map(({ segment }) => segment).filter((word) => /^\p{sc=Han}{2,4}$/u.test(word))
  const common = [...Map.groupBy(words, (word) => word)].filter(([, uses]) => uses.length >= 3)
  // The judge looks a word up with a space on each side.
  return ['', ...common.map(([word]) => word).toSorted(), ''].join(' ')
}

try {
  const real = process.argv.slice(2).flatMap(loadFile)
  const model = fit([...examplesOf(real, 'real'), ...writtenExamples()])
  const file = { baseline: model.baseline, weights: byWeight(model), chineseWords: chineseWords(loadCorpus()) }
  const json = `${JSON.stringify(file, null, 2)}\n`
  writeFileSync(new URL('../../server/judge/model.json', import.meta.url), json)
  const size = `${model.weights.size} weights, ${Math.ceil(Buffer.byteLength(json) / 1000)} kB`
  console.log(`Fitted server/judge/model.json on the corpus and ${real.length} real conversations: ${size}`)
} catch (error) {
  console.error(`fit: ${(error as Error).message}`)
  process.exitCode = 1
}
