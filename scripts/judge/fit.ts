import { writeFileSync } from 'node:fs'
import { isHeldOut, loadCorpus } from './corpus.ts'
import { modelFile } from './train.ts'

const conversations = loadCorpus().filter((conversation) => !isHeldOut(conversation))
const json = `${JSON.stringify(modelFile(conversations), null, 2)}\n`
writeFileSync(new URL('../../server/judge/model.json', import.meta.url), json)
console.log(
  `Fitted server/judge/model.json on ${conversations.length} conversations: ${Math.ceil(Buffer.byteLength(json) / 1000)} kB`,
)
