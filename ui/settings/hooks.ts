import { createContext, useContext } from 'react'
import type { ModelsReply, SettingsReply, State } from '../../server/contract/routes.ts'
import { useAppStore } from '../app.ts'
import { type Loaded, useRoute, useServerState } from '../store/hooks.ts'
import { selectReply, selectValue } from './edits.ts'
import { type SettingKey, textOf, type ValueOf } from './values.ts'

/** The session whose popover holds the panel; none on the host's own pages. */
export const PanelSession = createContext<string | undefined>(undefined)

export const useModels = (): Loaded<ModelsReply> => useRoute('models', { session: useContext(PanelSession) })
export const usePanelState = (): State | undefined => useServerState(useContext(PanelSession)).value

// The hooks below are for controls, which are drawn only once the settings have loaded.

export const useReply = (): SettingsReply => useAppStore(selectReply)!

export const useValue = <Key extends SettingKey>(key: Key) =>
  useAppStore((store) => selectValue(store, key)) as ValueOf<Key>

/** What a text field shows. */
export const useText = (key: SettingKey): string =>
  useAppStore((store) => store.drafts[key] ?? textOf(selectValue(store, key)))

export const useIsRefused = (controls: string[]): boolean =>
  useAppStore(({ refusals }) => controls.some((control) => refusals[control]))
