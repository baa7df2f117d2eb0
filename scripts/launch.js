// Backs every npm script. It and setup/ are plain JavaScript without dependencies: they run before anything is installed.
import { delimiter, dirname, join } from 'node:path'
import { ensureChromium } from './setup/chromium.js'
import { ensureHost, ensureRc8, ensureSandbox } from './setup/hosts.js'
import { ensureNode } from './setup/node.js'
import { ensurePackages } from './setup/packages.js'
import { root, runInTerminal } from './setup/system.js'

/** @type {Record<string, { file: string, fixed?: string[], needs?: (() => Promise<void>)[] }>} */
const COMMANDS = {
  start: { file: 'scripts/start.ts' },
  test: { file: 'scripts/check.ts', needs: [ensureHost, ensureRc8, ensureSandbox, ensureChromium] },
  build: { file: 'node_modules/vite/bin/vite.js', fixed: ['build', root] },
  eval: { file: 'scripts/judge/eval.ts' },
  'eval:work': { file: 'scripts/work/index.ts' },
  fit: { file: 'scripts/judge/fit.ts' },
  bench: { file: 'scripts/bench/index.ts', needs: [ensureHost, ensureChromium] },
  'bench:judge': { file: 'scripts/judge/bench.ts' },
  'bench:cost': { file: 'scripts/cost/index.ts' },
  screenshots: { file: 'scripts/screenshots.ts', needs: [ensureHost, ensureChromium] },
}

/** @param {string[]} commandLine */
async function launch([name = '', ...args]) {
  const command = COMMANDS[name]
  if (!command) throw new Error(`Name one of: ${Object.keys(COMMANDS).join(', ')}.`)
  const { file, fixed = [], needs = [] } = command
  const node = await ensureNode()
  process.env.PATH = [dirname(node), join(root, 'node_modules/.bin'), process.env.PATH].join(delimiter)
  await ensurePackages()
  for (const ensure of needs) await ensure()
  // npm moves to the package's root, but relative paths in the arguments mean the directory they were typed in.
  return runInTerminal(node, [join(root, file), ...fixed, ...args], { cwd: process.env.INIT_CWD ?? process.cwd() })
}

try {
  process.exitCode = await launch(process.argv.slice(2))
} catch (error) {
  console.error(/** @type {Error} */ (error).message)
  process.exitCode = 1
}
