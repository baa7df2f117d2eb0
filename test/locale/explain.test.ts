import { describe, expect, it } from 'vitest'
import { commandWords } from '../../locale/command/index.ts'
import { wordNotice } from '../../locale/command/notice.ts'
import { wordWhy } from '../../locale/command/replies.ts'
import en from '../../locale/command/en.json' with { type: 'json' }
import zh from '../../locale/command/zh.json' with { type: 'json' }
import { courseName, describeChange, quotation, summarize } from '../../locale/explain.ts'
import { dictionaries, wordsIn } from '../../locale/index.ts'
import { changeSchema } from '../../server/contract/changes.ts'
import { easy, hard } from '../messages.ts'
import { openChat } from '../server/policy/chat.ts'

const entriesOf = (words, path = '') =>
  Object.entries(words).flatMap(([key, value]) =>
    typeof value === 'string' ? [[path + key, value]] : entriesOf(value, `${path}${key}.`),
  )

const kindsOf = (schema) =>
  schema.type === 'variant'
    ? schema.options.flatMap(kindsOf)
    : (schema.entries.kind.options ?? [schema.entries.kind.literal])

it('has every key in both languages, and no value in Chinese that English does not pass', () => {
  const [english, chinese] = [
    { ...dictionaries.en, ...en },
    { ...dictionaries.zh, ...zh },
  ].map((words) => new Map(entriesOf(words)))
  expect([...chinese.keys()].toSorted()).toEqual([...english.keys()].toSorted())
  const isPassed = (key, name) =>
    name === '{{count}}' || [key, key.replace(/_one$/, '_other')].some((each) => english.get(each).includes(name))
  expect(
    [...chinese].filter(([key, text]) => text.match(/\{\{\w+\}\}/g)?.some((name) => !isPassed(key, name))),
  ).toEqual([])
})

it('words every kind of change', () => {
  expect(kindsOf(changeSchema).filter((kind) => !dictionaries.en.change[kind])).toEqual([])
})

describe('a hold', () => {
  const hold = { kind: 'hold', from: 'low', to: 'max', missTokens: 200_000 }
  const flash = { model: 'deepseek-flash', period: 'offpeak' }

  it.each([
    ['en', flash, 'about $0.03 extra'],
    ['zh', flash, '约多花 ¥0.20'],
    ['en', { model: 'other', period: null }, '200k tokens to read again'],
  ])('in %s on %j costs "%s"', (language, route, price) => {
    expect(describeChange(wordsIn(language), hold, route)).toContain(price)
  })

  it('that stepped down says what that cost, and not that it stayed', () => {
    const stepped = { ...hold, to: 'high', paidTokens: 190_000 }
    expect(describeChange(wordsIn('en'), stepped, flash)).toMatch(/came down to high \(about \$0\.03 extra\)/)
  })
})

describe('a turn that rose', () => {
  const chat = openChat()
  chat.send(easy)
  chat.say(hard)
  chat.request()
  const row = chat.row()

  it('is told by its course, and once', () => {
    expect(courseName(wordsIn('zh'), row)).toBe('低 → 最高')
    expect(summarize(wordsIn('en'), row)).toBe(
      `Went low → max at step 2: your message “${hard}” raised it from low to max.`,
    )
    expect(wordWhy(commandWords('en'), row).split(hard)).toHaveLength(2)
  })

  it("is told to the model without the user's words", () => {
    expect(wordNotice('en', row, 'low', null).text).toMatch(
      /^Reasoning effort is now max \(was low\): following the user's/,
    )
  })
})

it('ends a cut quotation in an ellipsis, and no other', () => {
  const stored = (text) => quotation(openChat().send(text).task)
  expect([stored('词 '.repeat(100)).slice(-2), stored('a short one')]).toEqual(['词…', 'a short one'])
})
