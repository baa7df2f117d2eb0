import traditional from './traditional.json' with { type: 'json' }

const unusual = `${traditional.from.join('')}\u3000\u00a0’ςı`
const usual = `${traditional.to.join('')}  'σi`
const foldable = new RegExp(`[${unusual}\uff01-\uff5e]`, 'g')
const FULL_WIDTH_OFFSET = 0xfee0

const substitute = (character: string): string =>
  character > '\uff00'
    ? String.fromCharCode(character.charCodeAt(0) - FULL_WIDTH_OFFSET)
    : usual[unusual.indexOf(character)]!

/** Lower case, half width, Simplified. Unlike NFKC it keeps every index, so a match maps back to what was typed. */
export function fold(text: string): string {
  // İ is the one letter whose lower case is longer.
  return text.replaceAll('İ', 'i').toLowerCase().replace(foldable, substitute)
}
