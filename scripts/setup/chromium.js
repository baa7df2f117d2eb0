import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { installFromDebian } from './debian.js'
import { onPath } from './system.js'

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable']
const MAC_APPS = [
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
]

const findChromium = () => process.env.CHROMIUM_PATH || NAMES.map(onPath).find(Boolean) || MAC_APPS.find(existsSync)
const hasChineseFont = () => spawnSync('fc-list', [':lang=zh']).stdout?.length > 0

export function chromiumPath() {
  const path = findChromium()
  if (!path) throw new Error('This needs Chromium or Chrome: put one on PATH, or set CHROMIUM_PATH to its executable.')
  if (!existsSync(path)) throw new Error(`CHROMIUM_PATH names ${path}, which does not exist.`)
  return path
}

export async function ensureChromium() {
  await installFromDebian([...(findChromium() ? [] : ['chromium']), ...(hasChineseFont() ? [] : ['fonts-noto-cjk'])])
  chromiumPath()
}
