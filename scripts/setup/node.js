import { existsSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { install, onPath, root } from './system.js'

const PREFIX = join(root, '.cache/node')
const COMPLETE = join(PREFIX, '.complete')

/**
 * The host's range, `^22.19 || >=24`. Every development tool runs on it too.
 * @param {string} version
 */
export function runsHost(version) {
  const [major = 0, minor = 0] = version.split('.').map(Number)
  return major >= 24 || (major === 22 && minor >= 19)
}

async function installNode() {
  if (!onPath('micromamba')) {
    throw new Error(
      `This needs Node 22.19+ or 24+ and found ${process.versions.node}: install a newer Node, or put micromamba on PATH to have one fetched.`,
    )
  }
  rmSync(PREFIX, { recursive: true, force: true })
  const channel = ['--override-channels', '--channel', 'conda-forge']
  await install('Node 24 into .cache/node', 'micromamba', [
    'create',
    '--yes',
    '--prefix',
    PREFIX,
    ...channel,
    'nodejs=24',
  ])
  writeFileSync(COMPLETE, '')
}

/** The path of a Node that will do: this one, else conda-forge's. */
export async function ensureNode() {
  if (runsHost(process.versions.node)) return process.execPath
  if (!existsSync(COMPLETE)) await installNode()
  return join(PREFIX, 'bin/node')
}
