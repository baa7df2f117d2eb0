import { readdirSync, readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { pathsIn } from '../../../server/store/paths.ts'
import { keptAside, newHome, openStore, put, storedJson } from './home.ts'

const eventually = (read: () => unknown) => expect.poll(read, { timeout: 30_000 })

function storeWith(file: 'mode' | 'settings', content: string | Buffer, config = {}) {
  const home = newHome()
  put(pathsIn(home)[file], content)
  return openStore({ home, config })
}

describe('the mode', () => {
  it("is the config's until one is saved", async () => {
    const { preferences, home } = openStore({ config: { mode: 'manual' } })
    expect([preferences.mode(), preferences.updatedAt()]).toEqual(['manual', 0])
    await preferences.saveMode('auto')
    expect(openStore({ home, config: { mode: 'manual' } }).preferences.mode()).toBe('auto')
  })

  it('is the last of many that are saved at once', async () => {
    const { preferences, paths } = openStore()
    await Promise.all((['manual', 'auto', 'manual', 'auto', 'manual'] as const).map(preferences.saveMode))
    expect([preferences.mode(), storedJson(paths.mode).mode]).toEqual(['manual', 'manual'])
  })
})

describe('the settings file', () => {
  const typed = '{\r\n\t"version": "1",\r\n\t"settings": {"ceiling": " High ", "maxKeywords": "上线"}\r\n}\r\n'

  it.each([
    ['as typed', typed],
    ['without a version', typed.replace('"version": "1",', '')],
    ['with a BOM', `\uFEFF${typed}`],
    ['in UTF-16LE', Buffer.from(`\uFEFF${typed}`, 'utf16le')],
    ['in UTF-16BE', Buffer.from(`\uFEFF${typed}`, 'utf16le').swap16()],
  ])('is read %s, over the config', (_, content) => {
    const { preferences, troubles } = storeWith('settings', content, { ceiling: 'low', log: true })
    expect(preferences.settings()).toMatchObject({ ceiling: 'high', maxKeywords: ['上线'], log: true })
    expect(troubles()).toEqual([])
  })

  it.each([
    ['{"version":1,"settings":{"log":true,}}', 'line 1 column 37'],
    ['{"version":2,"settings":{}}', 'a newer version wrote it'],
    ['{"ceiling":"high"}', 'settings is missing'],
    [Buffer.from('{"settings":{"maxKeywords":"\xC9\xCF\xCF\xDF"}}', 'latin1'), 'not valid for encoding utf-8'],
  ])('that is unreadable is named with its cause, and stays as it is (%#)', (content, cause) => {
    const { preferences, paths, troubles } = storeWith('settings', content)
    expect([preferences.view().saved, troubles()]).toEqual([[], [expect.stringContaining(cause)]])
    expect(readFileSync(paths.settings)).toEqual(Buffer.from(content))
  })

  it('counts as soon as it is mended, which ends the fault', async () => {
    const { preferences, paths, troubles } = storeWith('settings', '{"settings":')
    await eventually(() => {
      put(paths.settings, '{"settings":{"ceiling":"low"}}')
      return preferences.settings().ceiling
    }).toBe('low')
    expect(troubles()).toEqual([])
  })

  it('is kept aside when a save needs its place', async () => {
    const { preferences, paths, troubles } = storeWith('settings', '{"settings":')
    await preferences.saveSettings({ log: true })
    expect(keptAside(paths.settings)).toEqual(['{"settings":'])
    expect(storedJson(paths.settings)).toEqual({ version: 1, settings: { log: true } })
    expect(troubles()).toEqual([expect.stringContaining('kept with the suffix .unreadable-')])
  })

  it("keeps a bad value, and a later release's key, through a save", async () => {
    const { preferences, paths } = storeWith('settings', '{"version":1,"settings":{"floor":"huge","mood":1}}')
    await preferences.saveSettings({ log: true })
    expect(preferences.view().problems.map(({ key }) => key)).toEqual(['floor', 'mood'])
    expect(storedJson(paths.settings).settings).toEqual({ floor: 'huge', mood: 1, log: true })
  })

  it('keeps what another host saves while our own save is under way', async () => {
    const { preferences, paths } = openStore()
    const saving = preferences.saveSettings({ log: true })
    // By now the save has read the file, and it needs the event loop to write.
    for (let tick = 0; tick < 20; tick++) await Promise.resolve()
    put(paths.settings, '{"version":1,"settings":{"ceiling":"high"}}')
    await saving
    expect(storedJson(paths.settings).settings).toEqual({ ceiling: 'high', log: true })
    expect(readdirSync(paths.root)).toEqual(['settings.json'])
  })
})
