import { join } from 'node:path'
import en from '../locale/en.json' with { type: 'json' }
import zh from '../locale/zh.json' with { type: 'json' }
import { openPage, root, selectors, startHost, stopAll } from '../test/host/index.ts'

const scenes = {
  en: {
    words: en,
    turns: [
      'Where is the cart total worked out?',
      'Fix the crash when the cart is empty',
      'Run the tests',
      'Add a test for expired coupons',
      'Commit it',
      'Find the intermittent deadlock in checkout',
    ],
    reply: 'The scripted model got ',
    trial: 'Refactor the whole payment module and migrate the old orders',
  },
  zh: {
    words: zh,
    turns: [
      '购物车总价在哪个文件里算的？',
      '修复购物车为空时的崩溃',
      '跑一下测试',
      '给过期优惠券加一个测试',
      '提交吧',
      '线上偶发死锁，排查所有服务',
    ],
    reply: '模拟的模型收到了 ',
    trial: '重构整个支付模块，并迁移历史订单',
  },
}

// The host's fonts are those of macOS and Windows. This one stands in for them on every machine, in both languages.
const font = `:root, body { --dsw-font-family: 'Noto Sans CJK SC', 'PingFang SC', sans-serif !important }`

async function photograph(language: keyof typeof scenes) {
  const { words, turns, reply, trial } = scenes[language]
  const host = await startHost({ script: ({ effort }) => ({ text: `${reply}**${effort}**` }) })
  const { page, send, close } = await openPage(host, { language, width: 1200, height: 860, scale: 1.5 })
  const file = (name: string) => ({
    path: join(root, 'docs/images', `${name}-${language}.png`),
    animations: 'disabled' as const,
  })
  await page.addStyleTag({ content: font })
  await page.getByRole('button', { name: words.common.dismiss }).click()
  for (const turn of turns) await send(turn)

  await page.getByRole('button', { name: words.link.open }).click()
  await page
    .locator('.ae-history')
    .getByRole('button', { name: turns.at(-1) })
    .click()
  await page.locator('.ae-body').evaluate((body) => body.scrollTo(0, 0))
  await page.mouse.move(0, 0)
  const card = (await page.locator('[data-composer-card]').boundingBox())!
  const top = (await page.locator('.ae-surface').boundingBox())!.y - 16
  const clip = { x: card.x - 16, y: top, width: card.width + 32, height: card.y + card.height + 4 - top }
  await page.screenshot({ ...file('popover'), clip })

  await page.keyboard.press('Escape')
  await page.locator(selectors.settingsButton).click()
  const settings = page.getByRole('dialog').filter({ has: page.getByRole('button', { name: words.meta.title }) })
  await settings.getByRole('button', { name: words.meta.title }).click()
  await settings.getByRole('textbox', { name: words.settings.trial.title }).fill(trial)
  await settings.locator('.ae-why').waitFor()
  await settings
    .getByRole('heading', { name: words.settings.trial.title })
    .evaluate((heading) => heading.scrollIntoView({ block: 'start' }))
  await page.mouse.move(0, 0)
  await settings.screenshot(file('settings'))
  await close()
  await host.stop()
}

try {
  for (const language of ['en', 'zh'] as const) await photograph(language)
  console.log('Wrote docs/images/.')
} finally {
  await stopAll()
}
