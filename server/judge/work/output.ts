import { stripVTControlCharacters } from 'node:util'

// Reads the end of a check's output, for when the exit code does not tell.

const TAIL_LENGTH = 2000

/** A test's name may hold any words, so the line that reports its pass is left out. */
const PASSED_TEST = /^\s*(?:[✓✔√]|ok \d|\(pass\)|--- PASS|=== RUN|test .* \.\.\. ok$)|\sPASSED\s+\[/

/** A runner's or a compiler's own verdict. A pass beside it is of some other part. */
const FAILED = [
  /(?<![\w.:/-])[1-9]\d* (?:(?:tests?|specs?|suites?|checks?|examples?) )?(?:fail(?:ed|ing|ures?|s)?)(?= *(?:$|[,;|()=!]|\.(?: |$)|in \d|out of))/i,
  /(?:^\W*|[,(-] *)(?:fail(?:ed|ures)?|errors)(?: *[:=] *| )[1-9]\d*(?= *(?:\.?$|[,;)]))/i,
  /^\s*(?:--- )?FAIL(?:ED|URES?)?(?:$|[\s:!])|^not ok \d(?!.*# TODO)|test result: FAILED|(?:BUILD|TEST) FAIL/,
  /\berror (?:TS|CS|MSB|C)\d{4}|^error\[E\d+\]|^Found [1-9]\d* errors?(?!.* 0 remaining)|problems? \([1-9]\d* errors?/,
  /(?:passed|warnings?|skipped), [1-9]\d* errors?|[1-9]\d* errors? in [\d.]+s/,
  /^\[(?:timed out after|Command timed out)/,
  /失败[:：] *[1-9]|[1-9]\d* ?[个项](?:测试|用例|测试用例)?失败/,
]

/** Passing tests print such lines too, so they count only when no pass is reported after them. */
const SUSPECT = [
  /(?:^\W*|: )(?:fatal )?(?:error|ERROR|Error)(?:[:\]]| +\S)|^\s*(?:E +)?[\w.]*(?:Error|Exception)(?::|$)|^Traceback |^panic: |panicked at/,
  /(?<![\w.])[1-9]\d* (?:errors?|issues?:|offenses?)(?:\(s\))?(?= *(?:$|[,.]|generated|found|detected|in ))/i,
  /(?:exit(?:ed with)? (?:code|status):?|\bexit[=:]) ?[1-9]|\*\*\* .*Error \d|^npm (?:ERR!|error)|ELIFECYCLE/i,
  /(?<!\b0 )\b(?:build|compilation|tests?|task|command) failed|failed to compile|errors were emitted|style issues found/i,
  /^\S+\.\w+:\d+:\d+: (?!warning|note)|(?:^\s*\d+|^\S+):\d+ +error |command not found|Segmentation fault|(?:编译|构建|生成)失败/,
]

const PASSED =
  /\b\d+ (?:tests? )?pass(?:ed|ing)?\b|(?<![\d.])0 (?:fail|errors?\b)|(?:fail(?:ed|ures)?|errors)[:= ] *0\b|^ok\s|^(?:OK|PASS)\b|\ball .{0,40}passed|build succe|compiled successfully|built in \d|no issues found|全部通过|(?:编译|构建|生成)成功/i

/** `suspect` is an error message with no verdict after it. */
export type Reading = 'failed' | 'suspect' | 'passed' | 'silent'

export function readOutput(tail: string): Reading {
  const lines = stripVTControlCharacters(tail.slice(-TAIL_LENGTH))
    .split(/[\r\n]+/)
    .map((line) => line.trimEnd())
  const lastOf = (patterns: RegExp[]) =>
    lines.findLastIndex((line) => !PASSED_TEST.test(line) && patterns.some((pattern) => pattern.test(line)))
  if (lastOf(FAILED) >= 0) return 'failed'
  const [suspect, passed] = [lastOf(SUSPECT), lines.findLastIndex((line) => PASSED.test(line))]
  if (suspect >= 0 && suspect >= passed) return 'suspect'
  return passed >= 0 ? 'passed' : 'silent'
}
