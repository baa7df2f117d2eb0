import traditional from './traditional.json' with { type: 'json' }

const unusual = `${traditional.from.join('')}\u3000\u00a0’ςı`
const usual = `${traditional.to.join('')}  'σi`
const foldable = new RegExp(`[${unusual}\uff01-\uff5e]`, 'g')
const FULL_WIDTH_OFFSET = 0xfee0

const halfWidth = (character: string): string => String.fromCharCode(character.charCodeAt(0) - FULL_WIDTH_OFFSET)
const substitute = (odd: string): string => (odd > '\uff00' ? halfWidth(odd) : usual[unusual.indexOf(odd)]!)

/** Lower case, half width, Simplified. Unlike NFKC it keeps every index, for which İ must not become two characters. */
export const fold = (text: string): string => text.replaceAll('İ', 'i').toLowerCase().replace(foldable, substitute)
