import { GLUE, LAUNCHER, type Purpose, purposeOf } from './programs.ts'

// A rough reading of a bash or PowerShell command line. It only has to tell which programs run.

export interface Command {
  /** Its words from the program on, in lower case, joined by single spaces. */
  line: string
  /** Null for a filter, such as `| tail`, which only serves the command before it. */
  purpose: Purpose | null
}

const MAX_SCRIPT_LENGTH = 20_000
const MAX_WORDS = 24

const HERE_DOCUMENT = /<<-? *['"]?(\w+)['"]?([^\n]{0,500})\n[^]*?(?:^\s?\1$|(?![^]))/gm
const HERE_STRING = /@(['"])\r?\n[^]*?(?:\n\1@|$)/g
/** `bash -c "npm test"` and its kin. */
const NESTED_SHELL =
  /^\s*(?:(?:ba|z)?sh|cmd|pwsh|powershell)(?:\.exe)?(?: -\w+)*? (?:-l?c|\/c|-command) +(['"]?)([^]*)\1\s*$/i
const TOKEN =
  /#.*|(?<redirect>[\d*&]?>>?(?:&\d| *[^\s;|&]+))|(?<end>&&|\|\|?|[;\n&(){}])|(?:"(?:\\[^]|[^"\\])*"?|'[^']*'?|\$\{[^}]*\}?|[^\s;|&()>'"])+/g
const ASSIGNMENT = /^\$?[\w:]+=|^\$[\w:]+$|^=$/
const WRITES_FILE = /^1?>>? *(?!&|\/dev\/|\$null|nul$)/

const programName = (word: string) => word.replace(/^.*[/\\]/, '').replace(/\.(exe|cmd|bat)$/, '')

/** Leaves out what stands before the program: `CI=1 timeout 60 npx vitest` is `vitest`. */
function fromProgram([first, ...rest]: string[]): string {
  if (first === undefined) return ''
  if (ASSIGNMENT.test(first)) return fromProgram(rest)
  // The value of these options is a package or a folder, not the program.
  if (/^(--(filter|prefix|cwd|dir|workspace|with)|-[fcw])$/.test(first)) return fromProgram(rest.slice(1))
  const line = [programName(first), ...rest].join(' ')
  const launcher = LAUNCHER.exec(line)?.[0]
  return launcher ? fromProgram(rest.slice(launcher.split(' ').length - 1)) : line
}

/** The words of each command, whether its output goes to a file, and whether its input comes from a pipe. */
function split(script: string): { words: string[]; writes: boolean; isPiped: boolean }[] {
  const commands = [{ words: [] as string[], writes: false, isPiped: false }]
  for (const { 0: token, groups } of script.matchAll(TOKEN)) {
    const current = commands.at(-1)!
    if (groups!.end) commands.push({ words: [], writes: false, isPiped: token === '|' })
    else if (groups!.redirect) current.writes ||= WRITES_FILE.test(token)
    else if (!token.startsWith('#')) current.words.push(token.replace(/['"]/g, '').replace(/\s+/g, '_'))
  }
  return commands
}

/** The commands of a script that say what it is for, in order. */
export function commandsOf(script: string): Command[] {
  const start = script.slice(0, MAX_SCRIPT_LENGTH)
  const code = (NESTED_SHELL.exec(start)?.[2] ?? start)
    .replace(HERE_DOCUMENT, '$2')
    .replace(HERE_STRING, '')
    .replace(/[\\`]\r?\n/g, ' ')
  return split(code.toLowerCase()).flatMap(({ words, writes, isPiped }): Command[] => {
    const line = fromProgram(words.slice(0, MAX_WORDS))
    if (writes && /^(cat|echo|printf)\b/.test(line)) return [{ line, purpose: 'edit' }]
    if (line === '' || GLUE.test(line)) return []
    const purpose = purposeOf(line)
    return [{ line, purpose: isPiped && purpose === 'look' ? null : purpose }]
  })
}

/** The exit code is that of the last command, so a pipe, `;` or `||` can hide a failure before it. */
export const mayHideFailure = (script: string): boolean => /[|;\n]/.test(script.trim())
