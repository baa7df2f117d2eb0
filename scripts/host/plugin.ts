import { execFile } from 'node:child_process'
import { cp, glob, readdir } from 'node:fs/promises'
import { join } from 'node:path'
import { promisify } from 'node:util'
import manifest from '../../package.json' with { type: 'json' }
import { temporaryDirectory } from './cleanup.ts'
import { root } from '../setup/system.js'

export const run = promisify(execFile)

async function buildLib(directory: string) {
  const vite = join(root, 'node_modules/vite/bin/vite.js')
  const env = { ...process.env, NODE_ENV: 'production', LIB_DIR: directory }
  await run(process.execPath, [vite, 'build'], { cwd: root, env })
}

/** A directory holding the package as it would ship if lib/ were built now. */
async function stagePackage() {
  const { path } = temporaryDirectory()
  const shipped = ['package.json', 'LICENSE', ...manifest.files.filter((name) => name !== 'lib')]
  for await (const name of glob(shipped, { cwd: root }))
    await cp(join(root, name), join(path, name), { recursive: true })
  await buildLib(join(path, 'lib'))
  return path
}

export async function pack(directory: string) {
  const { path } = temporaryDirectory()
  await run('npm', ['pack', '--pack-destination', path], { cwd: directory })
  return join(path, (await readdir(path))[0]!)
}

export async function unpack(tarball: string, directory = temporaryDirectory().path) {
  await run('tar', ['-xzf', tarball, '--strip-components=1', '-C', directory])
  return directory
}

let packed: Promise<string> | undefined

/** The current source, built and packed once per run. `PLUGIN_TARBALL` names a ready one. */
export async function currentTarball() {
  return process.env.PLUGIN_TARBALL ?? (packed ??= stagePackage().then(pack))
}
