import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { installFromDebian } from './debian.js'
import { install, onPath, root } from './system.js'

const WHEEL_VERSION = '0.2.1rc2'
const WHEEL_FOLDER = join(root, '.cache', `dsh-${WHEEL_VERSION}`)
const RC8_MANIFESTS = join(root, 'scripts/setup/rc8')
const RC8_FOLDER = join(root, '.cache/dsh-0.1.0-rc.8')

const platform = process.platform === 'darwin' ? 'macos' : process.platform

/** How to run each host's command line. The wheel's own `dsh` is a Python script that only starts this executable. */
export const hostCommands = {
  0.2: [
    join(WHEEL_FOLDER, `deepseek_harness_runtime/runtime/deepseek-harness-sdk-runtime-${platform}-${process.arch}`),
  ],
  'rc.8': [process.execPath, join(RC8_FOLDER, 'node_modules/@deepseek-ai/dsh/lib/bin.js')],
}

/** DSH 0.2, which its makers publish on PyPI. */
export async function ensureHost() {
  const complete = join(WHEEL_FOLDER, '.complete')
  if (existsSync(complete)) return
  if (!onPath('python3')) throw new Error('DeepSeek Harness 0.2 comes from PyPI: put python3, with pip, on PATH.')
  rmSync(WHEEL_FOLDER, { recursive: true, force: true })
  // No Python code of the wheel is run, so the version of Python does not matter.
  const only = ['--no-deps', '--only-binary=:all:', '--ignore-requires-python', '--target', WHEEL_FOLDER]
  const wheel = `deepseek-harness-runtime-bin==${WHEEL_VERSION}`
  await install(`DeepSeek Harness ${WHEEL_VERSION} into .cache`, 'python3', ['-m', 'pip', 'install', ...only, wheel])
  writeFileSync(complete, '')
}

/** The wheel has no sandbox of its own for Linux, and runs no shell command without one. */
export async function ensureSandbox() {
  if (process.platform !== 'linux' || onPath('bwrap')) return
  await installFromDebian(['bubblewrap'])
  if (!onPath('bwrap')) throw new Error('DeepSeek Harness 0.2 runs shell commands with bubblewrap: put bwrap on PATH.')
}

export async function ensureRc8() {
  const installed = join(RC8_FOLDER, 'node_modules/.pnpm/lock.yaml')
  const wanted = readFileSync(join(RC8_MANIFESTS, 'pnpm-lock.yaml'), 'utf8')
  if (existsSync(installed) && readFileSync(installed, 'utf8') === wanted) return
  mkdirSync(RC8_FOLDER, { recursive: true })
  for (const name of readdirSync(RC8_MANIFESTS)) copyFileSync(join(RC8_MANIFESTS, name), join(RC8_FOLDER, name))
  await install('DeepSeek Harness 0.1.0-rc.8 into .cache', 'pnpm', ['install', '--frozen-lockfile'], {
    cwd: RC8_FOLDER,
  })
}
