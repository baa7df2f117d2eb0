import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { install, onPath } from './system.js'

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable']
const MAC_APPS = [
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
]

const findChromium = () => process.env.CHROMIUM_PATH || NAMES.map(onPath).find(Boolean) || MAC_APPS.find(existsSync)
const hasChineseFont = () => spawnSync('fc-list', [':lang=zh']).stdout?.length > 0

function isRootOnDebian() {
  const release = '/etc/os-release'
  return process.getuid?.() === 0 && existsSync(release) && /^ID=debian$/m.test(readFileSync(release, 'utf8'))
}

export function chromiumPath() {
  const path = findChromium()
  if (!path) throw new Error('This needs Chromium or Chrome: put one on PATH, or set CHROMIUM_PATH to its executable.')
  if (!existsSync(path)) throw new Error(`CHROMIUM_PATH names ${path}, which does not exist.`)
  return path
}

export async function ensureChromium() {
  const missing = [!findChromium() && 'chromium', !hasChineseFont() && 'fonts-noto-cjk'].filter(Boolean)
  if (missing.length > 0 && isRootOnDebian()) {
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' }
    await install("Debian's package lists", 'apt-get', ['update'])
    await install(missing.join(' and '), 'apt-get', ['install', '--yes', '--no-install-recommends', ...missing], {
      env,
    })
  }
  chromiumPath()
}
