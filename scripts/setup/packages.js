import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { install, root } from './system.js'

/**
 * @param {string} lockfile
 * @returns {Record<string, { version: string, optional?: boolean }>}
 */
function packagesIn(lockfile) {
  const path = join(root, lockfile)
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')).packages : {}
}

export async function ensurePackages() {
  // npm writes this record last, so an interrupted install has none.
  const installed = packagesIn('node_modules/.package-lock.json')
  const current = Object.entries(packagesIn('package-lock.json')).every(
    ([path, { version, optional }]) => path === '' || optional || installed[path]?.version === version,
  )
  if (!current) await install('the development tools', 'npm', ['ci', '--include=dev', '--no-audit', '--no-fund'])
}
