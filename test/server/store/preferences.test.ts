import { existsSync, lstatSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { defaults } from '../../../server/contract/settings.ts'
import { RefusedSettings } from '../../../server/store/index.ts'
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

  it('is saved over a broken file, which is kept aside', async () => {
    const { preferences, paths, troubles } = storeWith('mode', '{"mode": "man')
    await preferences.saveMode('manual')
    expect([preferences.mode(), keptAside(paths.mode)]).toEqual(['manual', ['{"mode": "man']])
    expect(troubles()).toContainEqual(expect.stringContaining('kept with the suffix .unreadable-'))
  })
})

describe('the settings file', () => {
  const typed = '{\r\n\t"version": "1",\r\n\t"settings": {"ceiling": " High ", "maxKeywords": "上线"}\r\n}\r\n'

  it.each([
    ['as typed', typed],
    ['without a version', typed.replace('"version": "1",', '')],
    ['with comments and trailing commas', `// mine\n${typed.replace('"上线"}', '["上线",], /* more */},')}`],
    ['with a BOM', `\uFEFF${typed}`],
    ['in UTF-16LE', Buffer.from(`\uFEFF${typed}`, 'utf16le')],
    ['in UTF-16BE', Buffer.from(`\uFEFF${typed}`, 'utf16le').swap16()],
  ])('is read %s, over the config', (_, content) => {
    const { preferences, troubles } = storeWith('settings', content, { ceiling: 'low', log: true })
    expect(preferences.settings()).toMatchObject({ ceiling: 'high', maxKeywords: ['上线'], log: true })
    expect(troubles()).toEqual([])
  })

  it.each([
    ['{"settings": {\n"enabled": false\n"log": true}}', 'line 3, column 1'],
    ['{"settings": {\r\n"enabled": false，"log": true}}', 'line 2'],
    ['{"settings": {\n\n"rules": [{"project": "C:\\Users"}]}}', 'line 3'],
    ['{"settings": {"log": true}\n', 'line 2'],
    ['{"version":2,"settings":{}}', 'a newer version wrote it'],
    ['{"settings": []}', 'settings is missing or wrong'],
    ['[]', 'it holds no JSON object'],
    ['', 'it holds no JSON object'],
    [Buffer.from('{"settings":{"maxKeywords":"\xC9\xCF\xCF\xDF"}}', 'latin1'), 'not text in UTF-8'],
  ])('that is broken is named with its cause, refuses a save, and stays as it is (%#)', async (content, cause) => {
    const { preferences, paths, troubles } = storeWith('settings', content)
    expect([preferences.view().saved, troubles()]).toEqual([[], [expect.stringContaining(cause)]])
    await expect(preferences.saveSettings({ notify: true })).rejects.toThrow(cause)
    expect(readFileSync(paths.settings)).toEqual(Buffer.from(content))
  })

  it('that a save finds broken first is a fault only until it is mended', async () => {
    const { preferences, paths, faults, troubles } = openStore()
    put(paths.settings, '{')
    await preferences.saveSettings({ log: true }).catch((error) => faults.report('store', error))
    expect(troubles()).toHaveLength(1)
    put(paths.settings, '{}')
    await preferences.saveSettings({ log: true })
    expect(troubles()).toEqual([])
  })

  it('counts as soon as it is mended, which ends the fault', async () => {
    const { preferences, paths, troubles } = storeWith('settings', '{"settings":')
    await eventually(() => {
      put(paths.settings, '{"settings":{"ceiling":"low"}}')
      return preferences.settings().ceiling
    }).toBe('low')
    expect(troubles()).toEqual([])
  })

  it("keeps a bad value, and a later release's key, through a save", async () => {
    const { preferences, paths } = storeWith('settings', '{"version":1,"settings":{"floor":"huge","mood":1}}')
    await preferences.saveSettings({ log: true })
    expect(preferences.view().problems.map(({ key }) => key)).toEqual(['floor', 'mood'])
    expect(storedJson(paths.settings).settings).toEqual({ floor: 'huge', mood: 1, log: true })
  })

  it('names a key beside "settings", and keeps it through a save', async () => {
    const { preferences, paths } = storeWith('settings', '{"ceiling": "high"}')
    await preferences.saveSettings({ log: true })
    expect(preferences.view()).toMatchObject({
      settings: { ceiling: 'max' },
      problems: [{ key: 'ceiling', code: 'misplaced' }],
    })
    expect(storedJson(paths.settings)).toEqual({ version: 1, settings: { log: true }, ceiling: 'high' })
  })

  it('does not take a bare 32.000 for 32', () => {
    const { preferences } = storeWith('settings', '{"settings": {"freeSwitchTokens": 32.000, "judge.scoreMax": 6.500}}')
    expect(preferences.view().problems).toMatchObject([{ key: 'freeSwitchTokens', code: 'whole' }])
    expect(preferences.settings()).toMatchObject({
      freeSwitchTokens: defaults.freeSwitchTokens,
      judge: { scoreMax: 6.5 },
    })
  })

  it('keeps its comments, and its keys where they were written', async () => {
    const lines = (...inside: string[]) =>
      ['{', '  "version": 1,', '  "settings": {', ...inside.map((line) => `    ${line}`), '  }', '}', ''].join('\r\n')
    const { preferences, paths } = storeWith(
      'settings',
      lines(
        '// quiet',
        '"log": false, // for now',
        '"notify": true,',
        '"judge": { "scoreMax": 7 }, // strict',
        '"floor": "high" // last',
      ),
    )
    await preferences.saveSettings({ ceiling: 'high', notify: null, 'judge.scoreMax': 8, log: true })
    const text = readFileSync(paths.settings, 'utf8')
    expect(text.replace(/\s+/g, ' ')).toBe(
      lines(
        '"ceiling": "high",',
        '// quiet',
        '"log": true, // for now',
        '"judge": { "scoreMax": 8 }, // strict',
        '"floor": "high" // last',
      ).replace(/\s+/g, ' '),
    )
    expect(text).not.toMatch(/[^\r]\n|\n\s*\n/)
  })

  it.each([
    '{}',
    '{"settings": {"log": true,},}',
    '{"settings": {"floor": "low", /* a */ "log": true /* b */}}',
    '{"settings": {"floor": "low", "log": true, "floor": "max", "log": false}}',
    '{"settings": {"floor": "low"}, "settings": {"log": true}}',
    '{"settings": {"judge": {"scoreMax": 9}, "judge.scoreMax": 10}}',
  ])('takes a save and a reset when it is %j', async (content) => {
    const { preferences, home } = storeWith('settings', content)
    await preferences.saveSettings({ floor: 'high', log: null, 'judge.scoreMax': 7 })
    const { view } = openStore({ home }).preferences
    expect(view().settings).toEqual({ ...defaults, floor: 'high', judge: { ...defaults.judge, scoreMax: 7 } })
    await preferences.saveSettings({ floor: null, judge: null })
    expect(openStore({ home }).preferences.view()).toMatchObject({ saved: [], problems: [] })
  })

  it('stays plain JSON through any saves, if it was', async () => {
    const { preferences, paths } = openStore()
    const expected = {}
    const change = fc.dictionary(
      fc.constantFrom('log', 'notify', 'allowOff', 'costAware'),
      fc.option(fc.boolean(), { freq: 2 }),
    )
    for (const request of await fc.sample(change, { seed: 3, numRuns: 60 })) {
      await preferences.saveSettings(request)
      const set = Object.entries(Object.assign(expected, request)).filter(([, value]) => value !== null)
      expect(storedJson(paths.settings)).toEqual({ version: 1, settings: Object.fromEntries(set) })
    }
  })

  it.each([true, false])('stays a link, when its target exists: %s', async (exists) => {
    const { preferences, paths, home } = openStore()
    const target = join(home, 'dotfiles', 'effort.json')
    for (const directory of [paths.root, join(home, 'dotfiles')]) mkdirSync(directory)
    if (exists) put(target, '{"settings": {}}')
    symlinkSync('../dotfiles/effort.json', paths.settings)
    await preferences.saveSettings({ log: true })
    expect([lstatSync(paths.settings).isSymbolicLink(), storedJson(target).settings]).toEqual([true, { log: true }])
  })

  it('is not made by a save that is refused', async () => {
    const { preferences, paths } = openStore()
    await expect(preferences.saveSettings({ ceiling: 'off' })).rejects.toBeInstanceOf(RefusedSettings)
    expect(existsSync(paths.settings)).toBe(false)
  })
})

describe('a value that is probably a mistake', () => {
  const named = ({ view }) => view().problems.map(({ key, code, received }) => `${key} ${code} ${received}`)

  it('is named while the host has no such provider or effort, and stays in force', () => {
    const { preferences } = openStore({ config: { providers: 'deepseek, GLM', efforts: { max: 'deep, xhigh' } } })
    preferences.checkAgainst({ providers: ['deepseek-official', 'glm'], efforts: ['high'] })
    expect(named(preferences)).toEqual(['providers provider "deepseek"', 'efforts.max effort "deep"'])
    expect(preferences.settings().providers).toEqual(['deepseek', 'GLM'])
    preferences.checkAgainst({ providers: ['deepseek', 'glm'], efforts: ['Deep'] })
    expect(named(preferences)).toEqual([])
  })

  it('is not named before the host has said what it has', () => {
    const { preferences, stderr } = openStore({ config: { providers: 'glm', efforts: { max: 'deep' } } })
    expect([named(preferences), stderr.mock.calls]).toEqual([[], []])
  })

  it('is named when YAML may have read 32.000 as 32', () => {
    const { preferences } = openStore({ config: { freeSwitchTokens: 32, longThreshold: 200 } })
    expect(named(preferences)).toEqual(['freeSwitchTokens thousands 32'])
  })
})

it('says once on stderr that a saved value overrides a different one in the config', async () => {
  const config = { ceiling: 'max', floor: 'High', mode: 'auto' }
  const { preferences, stderr } = storeWith('settings', '{"settings": {"ceiling": "high", "floor": "high"}}', config)
  await preferences.saveSettings({ log: true })
  await preferences.saveMode('manual')
  expect(stderr.mock.calls.flat()).toEqual([
    `[auto-effort] the saved ceiling, "high", overrides the config's "max"`,
    `[auto-effort] the saved mode, "manual", overrides the config's "auto"`,
  ])
})
