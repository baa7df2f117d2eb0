import { stopAll } from './cleanup.ts'
import { currentTarball } from './plugin.ts'

export async function setup() {
  process.env.PLUGIN_TARBALL = await currentTarball()
}

export const teardown = stopAll
