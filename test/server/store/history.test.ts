import { appendFileSync, readFileSync, rmSync, utimesSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { emptyMemory } from '../../../server/judge/memory.ts'
import { toLine } from '../../../server/store/history-lines.ts'
import { entry, openSecondHost, openStore, put } from './home.ts'

const session = 'session-1'
const turnsOf = ({ rows }) => rows.map(({ turn }) => turn)
const range = (first: number, last: number) => Array.from({ length: last - first + 1 }, (_, index) => first + index)

describe("a session's history", () => {
  it('shows a row before, while and after it is written, and only once', async () => {
    const { history } = openStore()
    history.add(session, entry(1))
    const [before, flushed] = [history.page(session, 20), history.flush()]
    const during = history.page(session, 20)
    await flushed
    for (const page of [before, during, history.page(session, 20)]) expect(turnsOf(await page)).toEqual([1])
  })

  it("shows the newest version of a turn's row and of each child, also of one that ends in a later turn", async () => {
    const { history } = openStore()
    const child = (id: string, effort: string) => ({ ...entry(1).row, session: id, effort })
    history.add(session, entry(1, { effort: 'low' }))
    history.add(session, { turn: 1, child: child('a', 'low') })
    history.add(session, entry(1, { effort: 'max' }))
    history.add(session, entry(2))
    history.add(session, { turn: 1, child: child('b', 'low') })
    history.add(session, { turn: 1, child: child('a', 'high') })
    await history.flush()
    const [first, second] = (await history.page(session, 20)).rows
    expect(first).toMatchObject({ effort: 'max', children: [child('a', 'high'), child('b', 'low')] })
    expect(second).not.toHaveProperty('children')
  })

  it("adds the requests beside a turn to its row, once each, and passes on a later release's fields", async () => {
    const { history } = openStore()
    const side = (purpose: string) => ({ ...entry(1).row, purpose, ms: 5, tokens: null })
    history.add(session, entry(1, { sideRequests: [side('opinion')], mood: 'fine' }))
    history.add(session, { turn: 1, side: side('compaction') })
    const [flushed, during] = [history.flush(), history.page(session, 20)]
    await flushed
    for (const { rows } of [await during, await history.page(session, 20)])
      expect(rows).toMatchObject([{ mood: 'fine', sideRequests: [side('opinion'), side('compaction')] }])
  })

  it("gives a fork the judge's memory as it was after a turn, written or not", async () => {
    const { history } = openStore()
    const memory = (failures: number) => ({ ...emptyMemory, failures })
    history.add(session, { ...entry(2), memory: memory(1) })
    history.add(session, entry(3))
    await history.flush()
    history.add(session, { ...entry(4), memory: memory(2) })
    expect(range(1, 5).map((turn) => history.memoryAt(session, turn)?.failures)).toEqual([undefined, 1, 1, 2, 2])
    expect(history.memoryAt('no-such-session', 5)).toBeUndefined()
  })

  it.each([10, 9000])('pages back to the first turn without a gap, with rows of %i characters', async (size) => {
    const { history, troubles } = openStore()
    for (const turn of range(1, 150)) history.add(session, entry(turn, { task: '思'.repeat(size) }))
    await history.flush()
    let page = await history.page(session, 20)
    const turns = turnsOf(page)
    expect(turns).toEqual(range(131, 150))
    while (page.more) turns.unshift(...turnsOf((page = await history.page(session, 20, turns[0]))))
    expect([turns, troubles()]).toEqual([range(1, 150), []])
  })

  it('keeps the rows around a line that was torn at any byte', async () => {
    const { history, paths } = openStore()
    const torn = Buffer.from(toLine(session, entry(2, { task: '半🙂' })))
    for (let length = 0; length < torn.length - 1; length++) {
      put(paths.history(session), toLine(session, entry(1)))
      appendFileSync(paths.history(session), torn.subarray(0, length))
      history.add(session, entry(3))
      await history.flush()
      expect(turnsOf(await history.page(session, 20)), `${length} bytes`).toEqual([1, 3])
    }
  })

  it('takes a line that is still being written for no damage', async () => {
    const { history, paths, troubles } = openStore()
    put(paths.history(session), toLine(session, entry(1)) + toLine(session, entry(2)).slice(0, 60))
    expect([turnsOf(await history.page(session, 20)), troubles(session)]).toEqual([[1], []])
  })

  it('says once that it skipped lines, to that session alone, and leaves them in the file', async () => {
    const { history, paths, troubles, stderr } = openStore()
    const text = `{"v":2,"turn":1}\n{"v":1,"turn":2,"row":{"turn":2},"session":"s"}${toLine(session, entry(3))}`
    put(paths.history(session), text)
    for (const _ of range(1, 2)) expect(turnsOf(await history.page(session, 20))).toEqual([3])
    expect([troubles(session), troubles('another')]).toEqual([[expect.stringContaining('skipped: 2')], []])
    expect(stderr).toHaveBeenCalledOnce()
    expect(readFileSync(paths.history(session), 'utf8')).toBe(text)
  })

  it('shows rows that cannot be written, and writes them with the next one that can', async () => {
    const { history, paths, troubles } = openStore()
    put(paths.root, 'in the way')
    history.add(session, entry(1))
    await history.flush()
    expect([turnsOf(await history.page(session, 20)), troubles()]).toEqual([
      [1],
      [expect.stringMatching(/^cannot write in /)],
    ])
    rmSync(paths.root)
    history.add(session, entry(2))
    await history.flush()
    expect(readFileSync(paths.history(session), 'utf8')).toBe(toLine(session, entry(1)) + toLine(session, entry(2)))
  })
})

describe('all histories', () => {
  it('give the 20 sessions that changed last, an unwritten one first', async () => {
    const { history, paths } = openStore()
    for (const number of range(1, 30)) {
      put(paths.history(`session-${number}`), toLine(`session-${number}`, entry(1)))
      utimesSync(paths.history(`session-${number}`), number, number)
    }
    history.add('Unwritten', entry(1))
    const stored = range(12, 30).map((number) => `session-${number}`)
    expect((await history.recent(1)).map((page) => page.session)).toEqual(['Unwritten', ...stored.toReversed()])
  })

  it('are put in order again only when another host has written', async () => {
    const { history, paths, home } = openStore()
    const other = await openSecondHost(home)
    const order = async () => (await history.recent(1)).map((page) => page.session)
    for (const [age, id] of ['first', 'second', 'third'].entries()) {
      put(paths.history(id), toLine(id, entry(1)))
      utimesSync(paths.history(id), 100 - age, 100 - age)
    }
    expect(await order()).toEqual(['first', 'second', 'third'])

    // Only dating every file again would notice this.
    utimesSync(paths.history('first'), 1, 1)
    history.add('third', entry(2))
    await history.flush()
    expect(await order()).toEqual(['third', 'first', 'second'])

    utimesSync(paths.history('third'), 200, 200)
    other.history.add('second', entry(2))
    await other.flush()
    expect(await order()).toEqual(['second', 'third', 'first'])
  })
})
