const MASK = '•••'

const secretName = String.raw`(?:pass(?:word|wd|phrase)|(?<![a-z])pass|pwd|secret|token|credentials?|signature|cookie|(?:api|access|secret|private|account|app|[a-z]_)[ _-]?key|密码|密碼|密钥|密鑰|秘钥|口令|令牌)`
const quotedValue = String.raw`"[^"\n]{1,400}"|'[^'\n]{1,400}'`
const bareValue = String.raw`[!#-%(-+\--:<-~]+`
/** After a colon, plain words are prose: "reset password: the button is dead". */
const oddValue = String.raw`(?=[a-z]{0,64}[\d@#$%^*_+=/!]|[a-z]{1,64}[ \t]{0,8}(?:$|[，；。]))${bareValue}`

/** In each, the first group stays and the rest of the match is masked. */
const secrets = [
  /(-----BEGIN [A-Z ]{0,30}PRIVATE KEY-----)[^]*?(?=-----END|$)/g,
  /(:\/\/[^\s/:@]{0,100}:)(?!\d{1,5}(?:[/?#\s]|$))\S{1,200}(?=@[\w[])/g,
  /(\w:)[^\s:]{1,200}(?=@tcp\()/g,
  /(\bbearer +|authorization["']?: *["']?(?:basic|token) +)(?=\S{0,20}[\d=]|\S{20})[\w.~+/=-]{6,}/gi,
  new RegExp(`(${secretName}["']? ?[=＝] ?|--${secretName} (?!-))(?:${quotedValue}|(?!=)${bareValue})`, 'gi'),
  new RegExp(`(${secretName}["']? ?(?:[:：]|是|为|is (?=\\S{0,64}\\d)) ?)(?:${quotedValue}|${oddValue})`, 'gim'),
  /(\bmysql\w{0,5} [^\n]{0,100}?-p(?! )|\bsshpass -p ?|\bcurl [^\n]{0,200}?(?:-u|--user) [^\s:]{1,64}:)\S+/g,
  /()\b(?:[sr]k[-_](?=live|test|proj|ant|[\w-]{0,30}\d)|gh[pousr]_|github_pat_|glpat-|xox[a-z]-|AKIA|AIza|eyJ)[\w.-]{7,}\w/g,
]

/** A word, a number or a name in camel case, as a path or an identifier has between its separators. */
const readable = /^(?=.{0,4}$)|^[a-z]{0,24}(?:[A-Z]{1,5}[a-z]{2,24}){0,12}[A-Z]{0,24}\d{0,14}$/
const LONGEST_ODD_NAME = 15
const oddParts = (run: string): string[] => run.split(/[/_+=-]/).filter((part) => !readable.test(part))

/** Hides credentials, and long tokens that may be credentials. */
export const maskSecrets = (text: string): string =>
  secrets
    .reduce((masked, secret) => masked.replace(secret, `$1${MASK}`), text)
    .replace(/(?<![\w+/-])[\w+/-]{20,}={0,2}/g, (run) =>
      oddParts(run).join('').length > LONGEST_ODD_NAME ? MASK : run,
    )
