import { stopAll, temporaryDirectory } from '../../scripts/host/cleanup.ts'
import { dshPlugin } from '../../scripts/host/dsh.ts'
import { currentTarball } from '../../scripts/host/plugin.ts'

/** Does once what every host would repeat: the build, the install, and compiling the host's code. */
export async function setup() {
  const home = temporaryDirectory().path
  process.env.PLUGIN_TARBALL = await currentTarball()
  process.env.PREPARED_HOME = home
  process.env.NODE_COMPILE_CACHE = temporaryDirectory().path
  await dshPlugin({ version: '0.2', home }, 'web', 'add', process.env.PLUGIN_TARBALL)
}

export const teardown = stopAll
