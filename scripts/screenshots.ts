// `npm run screenshots`: retakes the pictures in docs/images on the real host, or writes them to the folder given.
import { join, resolve } from 'node:path'
import { wordsIn } from '../locale/index.ts'
import { openPage } from './host/browser.ts'
import { stopAll } from './host/cleanup.ts'
import { startHost } from './host/host.ts'
import { root } from './setup/system.js'

type Language = keyof typeof scenes
type Browser = Awaited<ReturnType<typeof openPage>>

const FOLDER = resolve(process.argv[2] ?? join(root, 'docs/images'))
const MARGIN = 16

const scenes = {
  en: {
    turns: [
      'Where is the cart total worked out?',
      'Fix the crash when the cart is empty',
      'Run the tests',
      'Add a test for expired coupons',
      'Commit it',
      'Find the intermittent deadlock in checkout',
    ],
    reply: 'The scripted model got ',
  },
  zh: {
    turns: [
      '购物车总价在哪个文件里算的？',
      '修复购物车为空时的崩溃',
      '跑一下测试',
      '给过期优惠券加一个测试',
      '提交吧',
      '线上偶发死锁，排查所有服务',
    ],
    reply: '模拟的模型收到了 ',
  },
}

// The host's fonts are those of macOS and Windows. This one stands in for them on every machine, in both languages.
const font = `:root, body { --dsw-font-family: 'Noto Sans CJK SC', 'PingFang SC', sans-serif !important }`

const file = (name: string, language: Language) => ({
  path: join(FOLDER, `${name}-${language}.png`),
  animations: 'disabled' as const,
})

async function photographPopover({ page }: Browser, language: Language) {
  await page.getByRole('button', { name: wordsIn(language)('capsule.open') }).click()
  const popover = page.locator('[data-auto-effort]').getByRole('dialog')
  const lastTurn = popover.getByRole('button', { name: scenes[language].turns.at(-1) })
  if ((await lastTurn.getAttribute('aria-expanded')) === 'false') await lastTurn.click()
  await popover.getByRole('radiogroup').first().scrollIntoViewIfNeeded()
  await page.mouse.move(0, 0)
  const card = (await page.locator('[data-composer-card]').boundingBox())!
  const top = (await popover.boundingBox())!.y - MARGIN
  const clip = { x: card.x - MARGIN, y: top, width: card.width + 2 * MARGIN, height: card.y + card.height + 4 - top }
  await page.screenshot({ ...file('popover', language), clip })
  await page.keyboard.press('Escape')
}

async function photographSettings({ page, openSettings }: Browser, language: Language) {
  const t = wordsIn(language)
  const settings = await openSettings()
  await settings.getByRole('button', { name: t('meta.title') }).click()
  await settings.getByRole('heading', { name: t('settings.models.title') }).waitFor()
  await page.mouse.move(0, 0)
  await settings.screenshot(file('settings', language))
}

// That font's apostrophe is as wide as a Chinese character.
const narrowPunctuation = `* { font-variant-east-asian: proportional-width !important }`

async function photograph(language: Language) {
  const { turns, reply } = scenes[language]
  const host = await startHost({ script: ({ effort }) => ({ text: `${reply}**${effort}**` }) })
  const browser = await openPage(host, { language, width: 1200, height: 860, scale: 1.5 })
  await browser.page.addStyleTag({ content: language === 'en' ? font + narrowPunctuation : font })
  for (const turn of turns) await browser.send(turn)
  await photographPopover(browser, language)
  await photographSettings(browser, language)
  await browser.close()
  await host.stop()
}

try {
  for (const language of ['en', 'zh'] as const) await photograph(language)
  console.log(`Wrote ${FOLDER}.`)
} finally {
  await stopAll()
}
