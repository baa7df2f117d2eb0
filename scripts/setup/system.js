import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { constants } from 'node:os'
import { delimiter, join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const root = fileURLToPath(new URL('../..', import.meta.url))
/** @type {NodeJS.Signals[]} */
export const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP']

/** @param {string} name */
export function onPath(name) {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .map((directory) => join(directory, name))
    .find(existsSync)
}

/**
 * Runs a program in this terminal and gives its exit code. Told to stop, it stops the program first and then exits.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnOptions} [options]
 * @returns {Promise<number>}
 */
export async function runInTerminal(program, args, options) {
  const child = spawn(program, args, { cwd: root, stdio: 'inherit', ...options })
  let stopping = false
  /** @param {NodeJS.Signals} signal */
  const forward = (signal) => {
    stopping = true
    child.kill(signal)
  }
  for (const signal of STOP_SIGNALS) process.on(signal, forward)
  const [code, killedBy] = await once(child, 'exit')
  for (const signal of STOP_SIGNALS) process.off(signal, forward)
  const exitCode = code ?? 128 + constants.signals[/** @type {NodeJS.Signals} */ (killedBy)]
  return stopping ? process.exit(exitCode) : exitCode
}

/**
 * @param {string} what
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnOptions} [options]
 */
export async function install(what, program, args, options) {
  // On stderr, so that a command's own output can be piped on its first run too.
  console.error(`\n> Installing ${what}`)
  const code = await runInTerminal(program, args, { stdio: ['ignore', 2, 2], ...options })
  if (code !== 0) throw new Error(`Could not install ${what}: \`${program} ${args.join(' ')}\` exited with ${code}.`)
}
