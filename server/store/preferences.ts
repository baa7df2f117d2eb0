import { type Faults, warn } from '../faults.ts'
import type { Mode, SettingsReply } from '../contract/routes.ts'
import { defaults } from '../contract/settings.ts'
import { editSaved } from './settings/edit.ts'
import { applyLayer, flatten } from './settings/layer.ts'
import { modeFile, settingsFile } from './formats.ts'
import type { Paths } from './paths.ts'
import { openSharedFile } from './shared-file.ts'

export type Preferences = ReturnType<typeof openPreferences>

/** The mode and the settings, which all sessions share: our defaults, under the row's config, under what was saved. */
export function openPreferences(config: unknown, paths: Paths, faults: Faults) {
  const listeners = new Set<() => void>()
  const configured = applyLayer(defaults, flatten(config ?? {}), 'config')
  const base = configured.settings
  const mode = openSharedFile(paths.mode, modeFile, faults, changed)
  const saved = openSharedFile(paths.settings, settingsFile, faults, changed)
  let view = resolve([])

  function resolve(known: SettingsReply['problems']): SettingsReply {
    const written = flatten(saved.value()?.settings ?? {})
    const { settings, problems: inSaved } = applyLayer(base, written, 'saved')
    const problems = [...configured.problems, ...inSaved]
    for (const { origin, message } of problems.filter((found) => !known.some((old) => old.message === found.message)))
      warn(`ignored in the ${origin === 'config' ? 'config' : 'saved settings'}: ${message}`)
    return { settings, base, saved: [...written.keys()], problems }
  }

  function changed() {
    view = resolve(view.problems)
    for (const listener of listeners) listener()
  }

  return {
    view: () => view,
    settings: () => view.settings,
    mode: (): Mode => mode.value()?.mode ?? view.settings.mode,
    updatedAt: () => mode.value()?.updatedAt ?? 0,
    checkAgainst: (_known: { providers: string[]; efforts: string[] }): void => {},
    onChange: (listener: () => void) => void listeners.add(listener),

    saveMode: (next: Mode) => mode.update(() => ({ mode: next, updatedAt: Date.now() / 1000 })),

    saveSettings: (request: object) =>
      saved.update((file) => {
        const edited = editSaved(base, flatten(file?.settings ?? {}), flatten(request))
        return { version: 1, settings: Object.fromEntries(edited) }
      }),

    close() {
      listeners.clear()
      mode.close()
      saved.close()
    },
  }
}
