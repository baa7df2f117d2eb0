export interface Span {
  start: number
  end: number
}

export const anyOf = (patterns: RegExp[]): string => patterns.map(({ source }) => source).join('|')

// Each pattern stops at the next place where it could start again, which keeps a scan linear.
const fence = [/````[^]*?(?:````|(?![^]))/, /```[^]*?(?:```|(?![^]))/, /^~~~[^]*?(?:^~~~|(?![^]))/]
const inlineCode = [/``[^`\n]+(?:`[^`\n]+){0,8}``/, /`[^`\n]+`/]
const quotation = [
  /(?<!\d)"[^"\n]*"/,
  /^"[^"]*"/,
  /“[^“”]*”/,
  /「[^「」]*」/,
  /『[^『』]*』/,
  /《[^《》\n]*》/,
  /‘[^‘\n]{1,200}?'(?![a-z])/,
  /(?<![a-z\d])'(?:[^'\n]|(?<=[a-z])'(?=[a-z])){1,200}'(?![a-z\d])/,
  /^ {0,3}>.*/,
]
const url = [/(?:https?|file|ftp|wss?):\/\/[!#-'*-;=?-Z\\^_a-z|~]*/, /www\.[!#-'*-;=?-Z_a-z~]+/]

/** What is not the user's own words, in folded text: it captures a block, code, a quotation or a URL. For the flags `gm`. */
export const borrowed = `(${anyOf(fence)})|(${anyOf(inlineCode)})|(${anyOf(quotation)})|(${anyOf(url)})`

const bracketed =
  /[[【{〔][ \t]{0,8}effort[ \t]{0,8}[=:][ \t]{0,8}(?<inBrackets>[\w-]{1,32}|低|高|最高)[ \t]{0,8}[\]】}〕]/
const bare =
  /effort(?<!(?:[\w/\\&$@#-]|\w\.|[/=]\?|\/\w{1,32}\?)effort)[ \t]{0,8}=[ \t]{0,8}(?<bare>\w(?:[\w-]{0,30}\w)?)(?![\w(=/&]|[.-]\w)/

/** An effort marker, in folded text. */
export const marker = anyOf([bracketed, bare])
