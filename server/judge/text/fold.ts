import { once } from '../once.ts'
import { traditionalPairs } from './traditional.ts'

const lookalikes = "\u3000 \u00a0 ’'ςσıi"
const fullWidthOffset = 0xfee0

const substitutes = once(() => {
  const table = new Uint16Array(0x10000)
  const pairs = traditionalPairs + lookalikes
  for (let i = 0; i < pairs.length; i += 2) table[pairs.charCodeAt(i)] = pairs.charCodeAt(i + 1)
  for (let code = 0xff01; code <= 0xff5e; code++) table[code] = code - fullWidthOffset
  return table
})

/** Lower case, half width, Simplified. Unlike NFKC it keeps every index, so a match maps back to what was typed. */
export function fold(text: string): string {
  // İ is the one letter whose lower case is longer.
  const lowered = text.replaceAll('İ', 'i').toLowerCase()
  if (!/[^\0-\x7f]/.test(lowered)) return lowered
  const table = substitutes()
  const units = Buffer.from(lowered, 'utf16le')
  for (let i = 0; i < lowered.length; i++) {
    const substitute = table[lowered.charCodeAt(i)]
    if (substitute) units.writeUInt16LE(substitute, 2 * i)
  }
  return units.toString('utf16le')
}
