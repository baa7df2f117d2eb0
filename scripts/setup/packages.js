import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { install, root } from './system.js'

const read = (...path) => (existsSync(join(...path)) ? readFileSync(join(...path), 'utf8') : undefined)
const packagesOf = (lockfile = '{}') => JSON.parse(lockfile).packages ?? {}

export async function ensurePackages() {
  // npm writes this record last, so an interrupted install has none.
  const installed = packagesOf(read(root, 'node_modules/.package-lock.json'))
  const current = Object.entries(packagesOf(read(root, 'package-lock.json'))).every(
    ([path, { version, optional }]) => path === '' || optional || installed[path]?.version === version,
  )
  if (!current) await install('the development tools', 'npm', ['ci', '--include=dev', '--no-audit', '--no-fund'])
}
