import { hash } from 'node:crypto'
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { runInNewContext } from 'node:vm'
import { gzipSync } from 'node:zlib'
import { publint } from 'publint'
import { afterAll, beforeAll, expect, it } from 'vitest'
import manifest from '../../package.json' with { type: 'json' }
import { stopAll } from '../../scripts/host/cleanup.ts'
import { currentTarball, run, unpack } from '../../scripts/host/plugin.ts'
import { root } from '../../scripts/setup/system.js'

const SUPPLIED_BY_THE_PAGE = ['react', 'react/jsx-runtime', 'react-dom', 'react-dom/client']

/** The package as a user gets it: built now, and with no node_modules within reach. */
let shipped

beforeAll(async () => {
  shipped = await unpack(await currentTarball())
}, 180_000)
afterAll(stopAll)

function libOf(directory) {
  const lib = join(directory, 'lib')
  return (existsSync(lib) ? readdirSync(lib) : []).map((name) => ({
    name,
    // Git stores LF, and one bundled licence has CRLF.
    text: readFileSync(join(lib, name), 'utf8').replaceAll('\r\n', '\n'),
  }))
}

const digests = (directory) => Object.fromEntries(libOf(directory).map(({ name, text }) => [name, hash('sha1', text)]))
const filesWhere = (predicate) =>
  libOf(shipped)
    .filter(predicate)
    .map(({ name }) => name)
const client = () => readFileSync(join(shipped, 'lib/client.js'), 'utf8')

it('has the same lib/ as the repository', () => {
  expect(digests(root), 'lib/ is stale: run `npm run build` and commit it').toEqual(digests(shipped))
})

it('passes publint', async () => {
  const { messages } = await publint({ pkgDir: shipped, pack: false, level: 'warning' })
  // The page half is a classic script for the host's loader, which publint takes for CommonJS. Node never loads it.
  const aboutTheScript = ({ code, path }) => code === 'FILE_INVALID_FORMAT' && path.includes('./client')
  expect(messages.filter((message) => !aboutTheScript(message))).toEqual([])
})

it('holds every file that the manifest names', () => {
  const named = [manifest.main, manifest.icon, manifest.dsh.bundle.patch, 'LICENSE']
  expect(named.filter((path) => !existsSync(join(shipped, path)))).toEqual([])
})

// Without `package.json` among them the host loads the server half and silently leaves out the UI.
it.each(['', '/client', '/judge', '/package.json', '/locale/en.json', '/locale/zh.json'])(
  'exports dsh-auto-effort%s',
  (path) => {
    const { resolve } = createRequire(join(shipped, 'package.json'))
    expect(existsSync(resolve(manifest.name + path))).toBe(true)
  },
)

it('loads the plugin and the judge in plain Node with nothing else installed', async () => {
  const program = `
    const { apply } = await import('dsh-auto-effort')
    const { judgeConversation } = await import('dsh-auto-effort/judge')
    console.log(typeof apply, judgeConversation([{ text: '谢谢' }])[0].tier)`
  const { stdout } = await run(process.execPath, ['--input-type=module', '--eval', program], { cwd: shipped })
  expect(stdout.trim()).toBe('function low')
})

it('registers its page half under its own name, asking only for modules that the host supplies', () => {
  let registered
  runInNewContext(client(), { navigator, window: { __ModuleLoader__: { load: (module) => (registered = module) } } })
  const asked = []
  const exported = registered.factory((name) => {
    asked.push(name)
    return createRequire(import.meta.url)(name)
  })
  expect(registered.id).toBe(manifest.name)
  expect(exported.apply).toBeTypeOf('function')
  expect(SUPPLIED_BY_THE_PAGE).toEqual(expect.arrayContaining(asked))
})

it("keeps its page half, which the host's page waits for, within 85 kB gzipped", () => {
  expect(gzipSync(client()).length).toBeLessThanOrEqual(85_000)
})

it('has no source maps', () => {
  expect(filesWhere(({ name, text }) => name.endsWith('.map') || text.includes('sourceMappingURL='))).toEqual([])
})

it('has no path of the machine that built it', () => {
  const paths = [join(root, 'server'), join(root, 'ui'), join(root, 'locale'), '/node_modules/']
  expect(filesWhere(({ text }) => paths.some((path) => text.includes(path)))).toEqual([])
})
