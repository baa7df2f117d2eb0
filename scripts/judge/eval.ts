import { parseArgs } from 'node:util'
import * as v from 'valibot'
import { isHeldOut, loadCorpus, loadFile } from './corpus.ts'
import { crossValidated } from './cross-validation.ts'
import { askOpinion, type Endpoint } from './endpoint.ts'
import { type Outcome, outcomesOf } from './measures.ts'
import { isInDoubt, isSettled, percent, printErrors, printMeasures, printReport } from './report.ts'

const flags = {
  errors: { type: 'boolean' },
  'cross-validate': { type: 'boolean' },
  opinion: { type: 'string' },
  model: { type: 'string' },
  body: { type: 'string' },
  limit: { type: 'string' },
} as const

const opinionFlags = v.object(
  {
    opinion: v.pipe(v.string(), v.regex(/^https?:\/\/\S+$/, 'must be an http or https address')),
    model: v.string(),
    body: v.pipe(v.optional(v.string(), '{}'), v.parseJson(), v.looseObject({}, 'must be a JSON object')),
    limit: v.pipe(
      v.optional(v.string(), '200'),
      v.regex(/^[1-9]\d*$/, 'must be a whole number from 1'),
      v.transform(Number),
    ),
  },
  'is needed for a second opinion',
)

function parseOpinionFlags(given: object): { endpoint: Endpoint; limit: number } {
  const { success, issues, output } = v.safeParse(opinionFlags, given)
  if (!success) throw new Error(`--${v.getDotPath(issues[0])}: ${issues[0].message}`)
  const endpoint = {
    baseUrl: output.opinion,
    model: output.model,
    key: process.env.OPINION_API_KEY,
    extra: output.body,
  }
  return { endpoint, limit: output.limit }
}

/** Spread evenly, since a file's first turns are all by one author. */
function sampleOf(outcomes: Outcome[], limit: number): Outcome[] {
  const count = Math.min(limit, outcomes.length)
  return Array.from({ length: count }, (_, index) => outcomes[Math.floor((index * outcomes.length) / count)]!)
}

/** As in the plugin, the local verdict stands when the answer names no tier. */
async function printOpinions(sample: Outcome[], endpoint: Endpoint): Promise<void> {
  const always: Outcome[] = []
  const answered: boolean[] = []
  const start = performance.now()
  for (const outcome of sample) {
    const tier = isSettled(outcome) ? undefined : await askOpinion(endpoint, outcome)
    if (tier !== undefined) answered.push(tier !== null)
    always.push({ ...outcome, tier: tier ?? outcome.tier })
  }
  printMeasures('secondOpinion', [
    ['off', sample],
    ['unsure', sample.map((outcome, index) => (isInDoubt(outcome) ? always[index]! : outcome))],
    ['always', always],
  ])
  const valid = percent(answered.filter(Boolean).length / answered.length)
  const meanMs = Math.round((performance.now() - start) / Math.max(1, answered.length))
  console.log(
    `${answered.length} requests to ${endpoint.model}, ${meanMs} ms each; ${valid} were answered with a tier.`,
  )
}

try {
  const { positionals: files, values } = parseArgs({ allowPositionals: true, options: flags })
  const opinion = values.opinion === undefined && values.model === undefined ? null : parseOpinionFlags(values)
  const conversations = files.length > 0 ? files.flatMap(loadFile) : loadCorpus().filter(isHeldOut)
  const outcomes = outcomesOf(conversations, values['cross-validate'] ? crossValidated(conversations) : undefined)
  console.log(`${files.join(', ') || 'The held-out part of test/corpus'}\n`)
  printReport(outcomes)
  if (values.errors) printErrors(outcomes)
  if (opinion) await printOpinions(sampleOf(outcomes, opinion.limit), opinion.endpoint)
} catch (error) {
  console.error(`eval: ${(error as Error).message}`)
  process.exitCode = 1
}
