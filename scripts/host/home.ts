import { existsSync } from 'node:fs'
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { parse, stringify } from 'yaml'
import { apiKeyVariable, providerSettings } from './model/catalog.ts'

export type Version = '0.2' | 'rc.8'
export type Profile = 'web' | 'headless'
/** The host's own settings, by namespace. */
export type HostSettings = Record<string, any>

/** A row of a cordis.patch.yml. */
export interface PatchRow {
  id?: string
  config?: unknown
  disabled?: boolean
  inject?: string[]
  insert?: object[]
}

const NOTICE_SEEN = {
  '0.2': { 'ui-settings-general': { welcomeNoticeVersion: '2026-09-28.1' } },
  'rc.8': { 'ui-onboarding': { welcomeNoticeVersion: '2026-08-13.1' } },
}

const patchPath = (home: string, profile: Profile) => join(home, 'profiles', profile, 'cordis.patch.yml')

async function readYaml<T>(path: string, missing: T): Promise<T> {
  return (existsSync(path) && parse(await readFile(path, 'utf8'))) || missing
}

export async function writeYaml(path: string, value: unknown) {
  await mkdir(dirname(path), { recursive: true })
  await writeFile(`${path}.next`, stringify(value), { mode: 0o600 })
  await rename(`${path}.next`, path)
}

/** Providers are merged by name, and other namespaces replaced. */
function mergeSettings(...layers: HostSettings[]): HostSettings {
  const providers = Object.assign({}, ...layers.map((layer) => layer['llm-pi-ai']?.providers))
  return Object.assign({}, ...layers, { 'llm-pi-ai': { providers } })
}

async function addToSettingsFile(home: string, layers: HostSettings[]) {
  const path = join(home, 'settings.yaml')
  await writeYaml(path, mergeSettings(await readYaml(path, {}), ...layers))
}

async function addToPatchFile(path: string, layers: HostSettings[]) {
  const rows = await readYaml<PatchRow[]>(path, [])
  const saved = rows.find(({ id }) => id === 'llm-pi-ai')?.config
  const settings = mergeSettings({ 'llm-pi-ai': saved }, ...layers)
  const others = rows.filter(({ id = '' }) => !(id in settings))
  await writeYaml(path, [...others, ...Object.entries(settings).map(([id, config]) => ({ id, config }))])
}

/** Offers the scripted models and skips the welcome notice, keeping whatever else the host has saved. */
export async function writeHostSettings(
  { version, home }: { version: Version; home: string },
  profile: Profile,
  modelUrl: string,
  extra: HostSettings = {},
) {
  const layers = [profile === 'web' ? NOTICE_SEEN[version] : {}, providerSettings(modelUrl), extra]
  await (version === 'rc.8' ? addToSettingsFile(home, layers) : addToPatchFile(patchPath(home, profile), layers))
}

/** Sets the plugin's config and any other rows in the profile's cordis.patch.yml, where 0.2 keeps its settings too. */
export async function writePatch(home: string, profile: Profile, config: unknown, rows: PatchRow[] = []) {
  const path = patchPath(home, profile)
  const replaced = new Set([undefined, 'auto-effort', ...rows.map(({ id }) => id)])
  const kept = (await readYaml<PatchRow[]>(path, [])).filter(({ id }) => !replaced.has(id))
  const own = config === undefined ? [] : [{ id: 'auto-effort', config }]
  await writeYaml(path, [...kept, ...own, ...rows])
}

/** Stores a made-up DeepSeek account, which only the scripted model at `modelUrl` is asked to honour. */
export async function signIn(home: string, modelUrl: string) {
  const payload = { version: 1, token: 'scripted', issuer: new URL(modelUrl).origin }
  const records = { 'deepseek-account-platform/default': { kind: 'grant', payload } }
  await writeYaml(join(home, '.credentials.yaml'), { version: 1, records })
}

/** Keeps the host inside `home`, with no telemetry. */
export function homeEnvironment(home: string) {
  return {
    DSH_HOME: home,
    DSH_AGENTS_HOME: join(home, 'agents'),
    DSH_RESOURCE_CACHE: join(home, 'resources'),
    DSH_TELEMETRY_DISABLED: '1',
    [apiKeyVariable]: 'scripted',
  }
}
