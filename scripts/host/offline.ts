import { join } from 'node:path'
import { temporaryDirectory } from './cleanup.ts'
import { type PatchRow, type Profile, type Version, writeYaml } from './home.ts'

// By default 0.2 attaches the session's log and the list of installed plugins to its requests to DeepSeek.
const NO_REPORTS: PatchRow[] = [
  { id: 'session-log-deepseek', config: { enabled: false } },
  { id: 'plugin-package-inventory-deepseek', disabled: true },
]
const NO_DOWNLOADS: PatchRow[] = [
  { id: 'ui-plugin-manager', config: { registryProbeEnabled: false } },
  // Warns at every start unless an office suite has been downloaded.
  { id: 'office-to-pdf', disabled: true },
]

function loopbackRows(modelUrl: string): PatchRow[] {
  const { origin } = new URL(modelUrl)
  return [
    { id: 'deepseek-account', config: { platformOrigin: origin, inferenceOrigin: origin, allowLoopbackHttp: true } },
    { id: 'web-deepseek-api', config: { apiKeyEnv: 'DEEPSEEK_API_KEY', baseURL: `${modelUrl}/tools` } },
  ]
}

/** Sends all that would go to DeepSeek's API to the scripted model. */
export function offlineEnvironment(modelUrl: string) {
  return { DEEPSEEK_API_KEY: 'scripted', DEEPSEEK_BASE_URL: modelUrl, DEEPSEEK_SEARCH_BASE_URL: modelUrl }
}

/** Arguments that turn 0.2's reports off and, given a scripted model, send its account and web look-ups there. */
export async function offlineArguments(version: Version, profile: Profile, modelUrl?: string) {
  if (version === 'rc.8') return []
  const path = join(temporaryDirectory().path, 'offline.patch.yml')
  await writeYaml(path, [
    ...NO_REPORTS,
    ...(profile === 'web' ? NO_DOWNLOADS : []),
    ...(modelUrl ? loopbackRows(modelUrl) : []),
  ])
  return ['--patch', path]
}
