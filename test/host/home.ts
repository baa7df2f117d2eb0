import { existsSync } from 'node:fs'
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { parse, stringify } from 'yaml'
import { apiKeyVariable, providerSettings } from './model/catalog.ts'

export type Profile = 'web' | 'headless'

const NOTICE_SEEN = { 'ui-onboarding': { welcomeNoticeVersion: '2026-08-13.1' } }

async function replaceFile(path: string, value: unknown) {
  await writeFile(`${path}.next`, stringify(value))
  await rename(`${path}.next`, path)
}

/** Adds to settings.yaml, keeping what the host saved there. Providers are merged by name, other sections replaced. */
export async function writeSettings(home: string, modelUrl: string, extra: Record<string, any> = {}) {
  const path = join(home, 'settings.yaml')
  await mkdir(home, { recursive: true })
  const layers = [
    existsSync(path) && parse(await readFile(path, 'utf8')),
    NOTICE_SEEN,
    providerSettings(modelUrl),
    extra,
  ]
  const providers = Object.assign({}, ...layers.map((layer) => layer?.['llm-pi-ai']?.providers))
  await replaceFile(path, Object.assign({}, ...layers, { 'llm-pi-ai': { providers } }))
}

/** Writes the profile's cordis.patch.yml: the plugin's config, then any other rows. */
export async function writePatch(home: string, profile: Profile, config: unknown, rows: object[] = []) {
  const directory = join(home, 'profiles', profile)
  const own = config === undefined ? [] : [{ id: 'auto-effort', config }]
  await mkdir(directory, { recursive: true })
  await replaceFile(join(directory, 'cordis.patch.yml'), [...own, ...rows])
}

/** Keeps the host inside `home`, with no telemetry. */
export function homeEnvironment(home: string) {
  return {
    DSH_HOME: home,
    DSH_AGENTS_HOME: join(home, 'agents'),
    DSH_TELEMETRY_DISABLED: '1',
    [apiKeyVariable]: 'scripted',
  }
}

/** Sends all that would go to DeepSeek to the scripted model. */
export function offlineEnvironment(modelUrl: string) {
  return { DEEPSEEK_API_KEY: 'scripted', DEEPSEEK_BASE_URL: modelUrl, DEEPSEEK_SEARCH_BASE_URL: modelUrl }
}
