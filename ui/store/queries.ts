import type { StateCreator } from 'zustand'
import type { Failure, Reply } from '../api.ts'

/** Something to read from the server. */
export interface Query<T = unknown> {
  /** Where its answer is kept. */
  name: string
  /** Tells apart the questions that share a name, such as the previews of a changing draft. */
  question?: string
  ask(): Promise<Reply<T>>
}

export interface Answer<T = unknown> {
  /** The last good reply, which a failure leaves in place. */
  value?: T
  failure?: Failure
  question?: string
  /** When it was asked for, in the order of all requests. */
  ticket: number
}

export interface QuerySlice {
  answers: Record<string, Answer | undefined>
  /** Loads the query, and keeps it among those to refresh until the returned function is called. */
  watch(query: Query): () => void
  /** Asks again for all watched queries, or for those whose name matches. */
  refresh(names?: RegExp): Promise<void>
  /** Stores a value as the newest answer. Replies that are still under way are dropped. */
  setAnswer(name: string, value: unknown): void
}

/** The queries that say what the next message gets, and all the others. */
export const DECISIONS = /^(state|preview)/
export const ALL_BUT_DECISIONS = /^(?!state|preview)/

export const querySlice: StateCreator<QuerySlice> = (set, get) => {
  const watched: Query[] = []
  let tickets = 0

  const keep = (name: string, answer: Answer) => set({ answers: { ...get().answers, [name]: answer } })

  async function load({ name, question, ask }: Query) {
    const ticket = ++tickets
    const reply = await ask()
    const known = get().answers[name]
    if (known && known.ticket > ticket) return
    // An unchanged value keeps its identity, so that nothing is drawn again for it.
    const isNew = reply.ok && JSON.stringify(reply.value) !== JSON.stringify(known?.value)
    keep(name, { ticket, question, value: isNew ? reply.value : known?.value, failure: reply.ok ? undefined : reply })
  }

  return {
    answers: {},
    watch(query) {
      if (!watched.some(({ name, question }) => name === query.name && question === query.question)) void load(query)
      watched.push(query)
      return () => void watched.splice(watched.indexOf(query), 1)
    },
    async refresh(names = /./) {
      const newest = new Map(watched.map((query) => [query.name, query]))
      await Promise.all([...newest.values()].filter(({ name }) => names.test(name)).map(load))
    },
    setAnswer: (name, value) => keep(name, { value, ticket: ++tickets }),
  }
}
