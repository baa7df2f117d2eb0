import { stopAll } from '../../scripts/host/cleanup.ts'
import { currentTarball } from '../../scripts/host/plugin.ts'

export async function setup() {
  process.env.PLUGIN_TARBALL = await currentTarball()
}

export const teardown = stopAll
