import { existsSync, globSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, it } from 'vitest'
import { parse } from 'yaml'
import { defaults } from '../../server/contract/settings.ts'
import { applyLayer, flatten } from '../../server/store/settings/layer.ts'
import { root } from '../../scripts/setup/system.js'

const pages = globSync(['README*.md', 'docs/*.md'], { cwd: root })
const read = (page) => readFileSync(join(root, page), 'utf8')
const captured = (page, pattern) => Array.from(read(page).matchAll(pattern), ([, text]) => text)

const anchorsOf = (page) =>
  captured(page, /^#+ (.+)$/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} -]/gu, '')
      .replaceAll(' ', '-'),
  )

it.each(pages)('%s links only to what exists', (page) => {
  const broken = captured(page, /(?:\]\(|src=")(?!https?:)([^)"]+)/g).filter((link) => {
    const [file, anchor] = link.split('#')
    const target = file ? join(dirname(page), file) : page
    return !existsSync(join(root, target)) || (anchor && !anchorsOf(target).includes(anchor))
  })
  expect(broken).toEqual([])
})

it('documents every setting', () => {
  const page = read('docs/configuration.md')
  expect([...flatten(defaults).keys()].filter((key) => !page.includes(`\`${key}\``))).toEqual([])
})

it.each(['docs/configuration.md', 'docs/migrating.md', 'docs/subagents.md'])('%s shows a config that works', (page) => {
  const example = parse(captured(page, /```yaml\n(.+?)```/gs)[0])
  const { settings, problems } = applyLayer(defaults, flatten(example[0]?.config ?? example), 'config')
  expect(problems).toEqual([])
  expect(settings).not.toEqual(defaults)
})
