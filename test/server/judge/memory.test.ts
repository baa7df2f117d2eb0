import * as v from 'valibot'
import { expect, it } from 'vitest'
import {
  emptyMemory,
  type JudgeMemory,
  memorySchema,
  withOpenTask,
  withoutAttempt,
} from '../../../server/judge/memory.ts'
import { defaultOptions } from '../../../server/judge/options.ts'
import { noteReply } from '../../../server/judge/reply.ts'
import { judgeTurn } from '../../../server/judge/turn.ts'
import { easy, hard, ordinary } from '../../messages.ts'

const judge = (text: string, memory: JudgeMemory) => judgeTurn({ text }, memory, defaultOptions)
const answered = (text: string, reply: string, memory = emptyMemory) =>
  noteReply(judge(text, memory).memory, reply, defaultOptions)
const failed = (text: string, memory: JudgeMemory) => withoutAttempt(memory, judge(text, memory).memory)

it('holds no text of the message or the reply, and survives being stored', () => {
  const memory = answered(hard, 'Two ways:\n1. Rename the field\n2. Redesign the storage\nShall I commit?')
  const stored = JSON.parse(JSON.stringify(memory))
  expect(v.parse(memorySchema, stored)).toEqual(memory)
  expect(
    JSON.stringify(memory)
      .match(/(?<=[:[,])"[^"]*"(?!:)/g)
      ?.join(''),
  ).toMatch(/^("(low|high|max)")+$/)
})

it('opens a memory that version 2 stored', () => {
  const stored = { last: 'max', task: 'max', asides: 0, discussing: false, mending: false, failures: 0, fingerprint: 7 }
  expect(judge('continue', v.parse(memorySchema, stored)).verdict.tier).toBe('max')
})

it('resumes at the tier that the work rose to', () => {
  expect(judge('continue', withOpenTask(judge(easy, emptyMemory).memory, 'max')).verdict.tier).toBe('max')
})

it('keeps only the latest reply', () => {
  const memory = answered(ordinary, 'Fixed. Shall I commit?')
  expect(judge('yes', memory).verdict.tier).toBe('low')
  expect(judge('yes', noteReply(memory, 'Shall I implement pagination as well?', defaultOptions)).verdict.tier).toBe(
    'high',
  )
})

it.each([
  [ordinary, emptyMemory],
  ['still broken', answered(ordinary, 'Added a null check.')],
  ['go deeper', answered('what is a monad?', 'A burrito.')],
  ['yes', answered(hard, 'It is written. Want me to commit it?')],
])('judges %j the same when it is resent after a turn that failed', (text, memory) => {
  expect(judge(text, failed(text, failed(text, memory))).verdict).toEqual(judge(text, memory).verdict)
})

it('resumes the work of a failed turn, and not an offer from before it', () => {
  const memory = failed(hard, answered(ordinary, 'Fixed. Shall I commit?'))
  expect(judge('continue', memory).verdict.tier).toBe('max')
})
