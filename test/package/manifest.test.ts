import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { parse } from 'yaml'
import manifest from '../../package.json' with { type: 'json' }
import { root } from '../../scripts/setup/system.js'

const read = (path) => readFileSync(join(root, path), 'utf8')

// A second copy of a host package breaks the host's tools, and peers are never installed.
it.each(['dependencies', 'optionalDependencies', 'peerDependencies', 'bundleDependencies'])('has no %s', (field) => {
  expect(manifest).not.toHaveProperty(field)
})

// Any of these makes pnpm ask the user for approval, or refuse a git install.
it.each(['preinstall', 'install', 'postinstall', 'prepare', 'prepack', 'prepublish', 'publish'])(
  'has no %s script',
  (name) => {
    expect(manifest.scripts).not.toHaveProperty(name)
  },
)

it('keeps the host out of the development dependencies, where npm takes minutes to resolve it', () => {
  expect(Object.keys(manifest.devDependencies).filter((name) => name.startsWith('@deepseek-ai/dsh'))).toEqual([])
})

it('is tested on the oldest host that it claims to run on', () => {
  const { dependencies } = JSON.parse(read('scripts/setup/rc8/package.json'))
  expect(manifest.engines.dsh).toBe(`>=${dependencies['@deepseek-ai/dsh']}`)
})

it('mounts itself as the row that users configure', () => {
  expect(parse(read(manifest.dsh.bundle.patch))).toEqual([{ insert: [{ id: 'auto-effort', name: manifest.name }] }])
})

it('marks lib/ as generated', () => {
  expect(read('.gitattributes')).toMatch(/^lib\/\*\* .*linguist-generated/m)
})

it("names no registry in npm's lockfile, and pins every package by its hash", () => {
  const { '': _, ...packages } = JSON.parse(read('package-lock.json')).packages
  const loose = Object.entries(packages).filter(([, entry]) => entry.resolved || !(entry.integrity || entry.inBundle))
  expect(loose.map(([path]) => path)).toEqual([])
})

it("names no registry in the test host's lockfile, and pins every package by its hash", () => {
  const { packages } = parse(read('scripts/setup/rc8/pnpm-lock.yaml'))
  const loose = Object.entries(packages).filter(([, { resolution }]) => Object.keys(resolution).join() !== 'integrity')
  expect(loose.map(([name]) => name)).toEqual([])
})
