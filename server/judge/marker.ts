const notOwnWords = /```[^]*?(?:```|$)|`[^`\n]*`|"[^"\n]*"|“[^“”]*”|「[^「」]*」|^>.*|https?:\/\/[!-~]+/
const marker =
  /[[【{] {0,8}effort {0,8}[=:] {0,8}([\w-]{1,32}) {0,8}[\]】}]|(?<![\w./?&$-])effort {0,8}= {0,8}(\w{1,32})/
const scan = new RegExp(`${notOwnWords.source}|${marker.source}`, 'gim')

/** The effort id of the last marker in the user's own words, lower-cased. */
export function findMarker(text: string): string | null {
  let id: string | null = null
  for (const match of text.normalize('NFKC').matchAll(scan)) id = match[1] ?? match[2] ?? id
  return id?.toLowerCase() ?? null
}
