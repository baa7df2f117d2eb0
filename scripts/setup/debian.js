import { existsSync, readFileSync } from 'node:fs'
import { install } from './system.js'

function isRootOnDebian() {
  const release = '/etc/os-release'
  return process.getuid?.() === 0 && existsSync(release) && /^ID=debian$/m.test(readFileSync(release, 'utf8'))
}

/**
 * Does nothing on any other system, or for any other user.
 * @param {string[]} packages
 */
export async function installFromDebian(packages) {
  if (packages.length === 0 || !isRootOnDebian()) return
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' }
  await install("Debian's package lists", 'apt-get', ['update'])
  await install(packages.join(' and '), 'apt-get', ['install', '--yes', '--no-install-recommends', ...packages], {
    env,
  })
}
