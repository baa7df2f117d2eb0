import { screen, waitFor } from '@testing-library/react'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import en from '../../locale/en.json'
import zh from '../../locale/zh.json'
import { apply } from '../../ui/index.tsx'
import { makeRow } from './fixtures.ts'
import { fakeContext, renderPlugin } from './host.tsx'
import { hostPage } from './network.ts'
import { prepare } from './render.tsx'

function expectErrors() {
  const log = vi.spyOn(console, 'error').mockImplementation(() => {})
  const swallow = (event: Event) => event.preventDefault()
  window.addEventListener('error', swallow)
  onTestFinished(() => {
    log.mockRestore()
    window.removeEventListener('error', swallow)
  })
  return log
}

const broken = () => {
  throw new Error('changed in this host')
}

it('fills its slots, and leaves nothing behind', () => {
  const { calls } = prepare({})
  const { ctx, slots, dispose } = fakeContext()
  apply(ctx)
  expect(slots.get('settings.section')!.options.label()).toBe('Auto Effort')
  expect(slots.get('plugins.bundle.config')!.options.key).toBe('dsh-auto-effort')
  expect(document.querySelector('style[data-plugin="dsh-auto-effort"]')).not.toBeNull()
  expect(calls.map(({ route }) => route)).toEqual(['locale/en.json'])
  dispose()
  expect([slots.size, document.querySelector('style[data-plugin]')]).toEqual([0, null])
})

it.each(['effect', 'on', 'locale', 'slots'])("does not throw when the host's %s does", (part) => {
  prepare({})
  const log = expectErrors()
  const { ctx } = fakeContext()
  apply(Object.defineProperty(ctx, part, { get: broken }))
  expect(log).toHaveBeenCalled()
})

it('keeps a fault in drawing inside its own element, and can try again', async () => {
  expectErrors()
  const { facts, refocus, user, label } = await renderPlugin()
  facts.rows = [{ ...makeRow(), changes: null as any }]
  await refocus()
  await screen.findByRole('button', { name: 'Display error' })
  facts.rows = [makeRow()]
  await refocus()
  await user.click(screen.getByRole('button', { name: 'Display error' }))
  await waitFor(() => expect(label()).toBe('AUTO · high'))
})

describe('the language', () => {
  it('is the setting where there is one, whatever the host says', async () => {
    const { label } = await renderPlugin({ language: 'en', facts: { shared: { language: 'zh' } } })
    await waitFor(() => expect(label()).toBe('自动 · 待判定'))
    expect(document.querySelector('.ae')!.getAttribute('lang')).toBe('zh')
  })

  it('is English on a host in any other language', async () => {
    expect((await renderPlugin({ language: 'ja' })).label()).toBe('AUTO · waiting')
  })

  it('takes its words from the route', async () => {
    const routes = { 'GET locale/zh.json': () => ({ capsule: { waiting: '等待中' } }) }
    expect((await renderPlugin({ language: 'zh', routes })).label()).toBe('自动 · 等待中')
  })

  it('falls back to the bundled Chinese', async () => {
    expect((await renderPlugin({ routes: { 'GET locale/en.json': hostPage } })).label()).toBe('自动 · 待判定')
  })
})

describe('the dictionaries', () => {
  const entries = (words: object, prefix = ''): [string, string][] =>
    Object.entries(words).flatMap(([key, value]) =>
      typeof value === 'string' ? [[prefix + key, value]] : entries(value, `${prefix}${key}.`),
    )
  const placeholders = (words: object) =>
    Object.fromEntries(entries(words).map(([key, text]) => [key, [...new Set(text.match(/{{.*?}}/g))].toSorted()]))

  it('have the same keys and placeholders', () => {
    expect(placeholders(zh)).toEqual(placeholders(en))
  })

  it('call a setting in Chinese what its reason calls it, and nothing else by that name', () => {
    const { hardKeywords, broadKeywords, scoreHigh, scoreMax } = zh.settings.field.judge
    expect(zh.reason['hard-keyword']).toContain(hardKeywords.label)
    expect(zh.reason['broad-keyword']).toContain(broadKeywords.label)
    const [startingPoints] = zh.reason.baseline.split('：')
    expect(scoreHigh.label + scoreMax.label).not.toContain(startingPoints)
  })

  it("point in the first note to the capsule's icon, since a narrow window hides its word", () => {
    expect(en.capsule.intro).not.toContain(en.capsule.auto)
    expect(zh.capsule.intro).not.toContain(`「${zh.capsule.auto}」`)
  })

  it('have every key that the interface names outright', () => {
    const sources = import.meta.glob<string>('../../ui/**/*.{ts,tsx}', {
      query: '?raw',
      import: 'default',
      eager: true,
    })
    const named = Object.values(sources).flatMap((source) =>
      [...source.matchAll(/\bt\('([\w.-]+)'/g)].map(([, key]) => key),
    )
    const known = new Set(entries(en).map(([key]) => key.replace(/_(one|other)$/, '')))
    expect(named.length).toBeGreaterThan(100)
    expect(named.filter((key) => !known.has(key))).toEqual([])
  })
})
