import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable']
const MAC_APPS = [
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
]

export function onPath(name) {
  return process.env.PATH.split(delimiter)
    .map((directory) => join(directory, name))
    .find(existsSync)
}

export function findChromium() {
  return process.env.CHROMIUM_PATH || NAMES.map(onPath).find(Boolean) || MAC_APPS.find(existsSync)
}
