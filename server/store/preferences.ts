import { isDeepStrictEqual } from 'node:util'
import * as v from 'valibot'
import type { Mode, SettingsReply } from '../contract/routes.ts'
import { defaults } from '../contract/settings.ts'
import { choice } from '../contract/values.ts'
import { type Faults, warn } from '../faults.ts'
import { toJson } from './files.ts'
import type { Paths } from './paths.ts'
import { editSaved } from './settings/edit.ts'
import { settingsFile, withSettings } from './settings/file.ts'
import { applyLayer, flatten } from './settings/layer.ts'
import { type Available, doubtsAbout, problem, shown } from './settings/problems.ts'
import { openSharedFile } from './shared-file.ts'

/** dsh-auto-effort 1.0 wrote this one, so it has no version. */
const modeFile = v.object({ mode: choice(['auto', 'manual']), updatedAt: v.fallback(v.number(), 0) })

/** The mode and the settings, which all sessions share: our defaults, under the row's config, under what was saved. */
export function openPreferences(config: unknown, paths: Paths, faults: Faults) {
  const listeners = new Set<() => void>()
  const printed = new Set<string>()
  const configured = applyLayer(defaults, flatten(config ?? {}), 'config')
  const mode = openSharedFile(paths.mode, modeFile, faults, changed)
  const saved = openSharedFile(paths.settings, settingsFile, faults, changed)
  let available: Available | undefined
  let view = resolve()

  function resolve(): SettingsReply {
    const { version: _, settings: inside = {}, ...beside } = saved.value() ?? {}
    const written = flatten(inside)
    const { settings, values, problems: inSaved } = applyLayer(configured.settings, written, 'saved')
    const problems = [
      ...configured.problems,
      ...doubtsAbout(configured.values, 'config', available),
      ...inSaved,
      ...doubtsAbout(values, 'saved', available),
      ...Object.entries(beside).map(([key, value]) => problem({ key, origin: 'saved', code: 'misplaced' }, value)),
    ]
    const reply = { settings, base: configured.settings, saved: [...written.keys()], problems }
    printNews(reply)
    return reply
  }

  /** A headless run has no panel, so stderr is where its user learns that the row did not count. */
  function printNews({ settings, problems }: SettingsReply): void {
    const inForce = flatten({ ...settings, ...mode.value() })
    const overridden = [...configured.values].filter(([key, value]) => !isDeepStrictEqual(value, inForce.get(key)))
    const lines = [
      ...problems.map(
        ({ origin, message }) => `in the ${origin === 'config' ? 'config' : 'saved settings'}: ${message}`,
      ),
      ...overridden.map(
        ([key, value]) => `the saved ${key}, ${shown(inForce.get(key))}, overrides the config's ${shown(value)}`,
      ),
    ]
    for (const line of lines.filter((each) => !printed.has(each))) warn(line)
    for (const line of lines) printed.add(line)
  }

  function changed(): void {
    view = resolve()
    for (const listener of listeners) listener()
  }

  return {
    view: () => view,
    settings: () => view.settings,
    mode: (): Mode => mode.value()?.mode ?? view.settings.mode,
    updatedAt: () => mode.value()?.updatedAt ?? 0,
    onChange: (listener: () => void) => void listeners.add(listener),

    /** From here on, a provider or an effort that the host does not have is a problem. */
    checkAgainst(found: Available): void {
      available = found
      view = { ...view, problems: resolve().problems }
    },

    saveMode: (next: Mode) => mode.update(() => toJson({ mode: next, updatedAt: Date.now() / 1000 })),

    saveSettings: (request: object) =>
      saved.update(({ value, text = '', trouble }) => {
        // Only its owner knows what a broken file was meant to say.
        if (trouble) throw trouble
        const before = flatten(value?.settings ?? {})
        return withSettings(text, before, editSaved(configured.settings, before, flatten(request), available))
      }),

    close() {
      listeners.clear()
      mode.close()
      saved.close()
    },
  }
}
