// Tells a user's own words from what they pasted or quoted. Everything here takes folded text.
import lines from './pasted-lines.json' with { type: 'json' }

/** One character each, standing in the user's own words where something was taken out. */
export const standIn = { block: '\ue000', code: '\ue001', quote: '\ue002', url: '\ue003' } as const

const anyOf = (...patterns: RegExp[]): string => patterns.map(({ source }) => source).join('|')

// Each pattern stops at the next place where it could start again, which keeps a scan linear.
export const fence = anyOf(/````[^]*?(?:````|(?![^]))/, /```[^]*?(?:```|(?![^]))/, /^~~~[^]*?(?:^~~~|(?![^]))/)
export const longQuotation = anyOf(/^"[^"]*"/, /“[^“”]*”/, /「[^「」]*」/, /『[^『』]*』/)
const inlineCode = anyOf(/``[^`\n]+(?:`[^`\n]+){0,8}``/, /`[^`\n]+`/)
const quotation = anyOf(
  /(?<!\d)"[^"\n]*"|《[^《》\n]*》|‘[^‘\n]{1,200}?'(?![a-z])|^ {0,3}>.*/,
  /(?<![a-z\d])'(?:[^'\n]|(?<=[a-z])'(?=[a-z])){1,200}'(?![a-z\d])/,
)
const url = /(?:(?<![a-z])[a-z]{2,12}:\/\/|www\.)[!#-'*-;=?-Z\\^_a-z|~]*/.source
const borrowed = new RegExp(`(${fence})|(${inlineCode})|(${quotation}|${longQuotation})|${url}`, 'gm')

const pastedLine = new RegExp(`^(?:${[...lines.logLine, ...lines.codeLine].join('|')})`)
const setting = / {0,16}(?:- |export )?(?:[\w.-]{1,60}(?: ?= ?|: )\S{0,200}(?: +#.*)?|[\w.-]{1,60}:|\[[\w.]{1,60}\])$/
const configLines = new RegExp(`^${setting.source}(?:(?:\n#.*){0,8}\n${setting.source})+`, 'gm')
const errorMessage = /(?:error|exception)(?:\[\w{1,8}\]| [a-z]{1,3}\d{3,5})?: [ -~]*/g
/** A longer quotation is material, such as a bug report. */
const LONGEST_PHRASE = 60

/** `own` is as long as the whole text, with blanks and stand-ins where the rest was. */
export function separate(folded: string): { own: string; pasted: string } {
  let pasted = ''
  const take = (text: string): string => {
    pasted += `${text}\n`
    return standIn.block.padEnd(text.length)
  }
  const takeBorrowed = (text: string, block?: string, code?: string, quote?: string): string => {
    if (block || (quote && text.length > LONGEST_PHRASE)) return take(text)
    return (code ? standIn.code : quote ? standIn.quote : standIn.url).padEnd(text.length)
  }
  const own = folded
    .replace(borrowed, takeBorrowed)
    .replace(/.{2,}/g, (line, at) => (pastedLine.test(line.trim()) ? take(folded.slice(at, at + line.length)) : line))
    .replace(configLines, take)
    .replace(errorMessage, take)
  return { own, pasted }
}

const requestTag = /^(?:user.?)?(?:task|request|query|question|prompt|goal|requirement|spec|issue|message|input)s?$/
const tag = /(?<!`)<\/?([\w\u4e00-\u9fff-]{1,40})(?: [^<>]{0,200})?>/g

/** The text without the context that tools wrap in tags, such as `<memory>…</memory>`, unless that is all of it. */
export function withoutContext(text: string, folded: string, keepsAll = false): string {
  const closed = new Set(folded.match(/<\/[^<> ]{1,40}>/g))
  let [kept, at] = ['', 0]
  for (const { 0: whole, 1: name = '', index } of folded.matchAll(tag)) {
    if (index < at || !closed.has(`</${name}>`)) continue
    const end = keepsAll || whole[1] === '/' || requestTag.test(name) ? index : folded.indexOf(`</${name}>`, index)
    if (end < 0) closed.delete(`</${name}>`)
    kept += text.slice(at, index)
    at = Math.max(end, index + whole.length)
  }
  return (kept + text.slice(at)).trim() || (keepsAll ? text : withoutContext(text, folded, true))
}
