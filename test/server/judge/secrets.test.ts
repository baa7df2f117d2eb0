import { createHash } from 'node:crypto'
import { expect, it } from 'vitest'
import { loadCorpus } from '../../../scripts/judge/corpus.ts'
import { maskSecrets } from '../../../server/judge/text/secrets.ts'

it.each([
  ['use mysql://app:PASSWORD@db.internal/shop now', 'use mysql://app:•••@db.internal/shop now'],
  ['amqp://:hunter@mq.internal:5672/0', 'amqp://:•••@mq.internal:5672/0'],
  ['postgres://u:p@ss/w:rd@db/x', 'postgres://u:•••@db/x'],
  ['redis://default:123456@cache', 'redis://default:•••@cache'],
  ['root:hunter@tcp(db:3306)/shop', 'root:•••@tcp(db:3306)/shop'],
  ['https://x.test/a?token=abc&page=2', 'https://x.test/a?token=•••&page=2'],
  ['DB_PASSWORD=hunter npm start', 'DB_PASSWORD=••• npm start'],
  ['export STRIPE_KEY="two words"', 'export STRIPE_KEY=•••'],
  ['{"apiKey": "abc", "page": 2}', '{"apiKey": •••, "page": 2}'],
  ['password: hunter\nuser: ann', 'password: •••\nuser: ann'],
  ['my password is hunter2, log in', 'my password is •••, log in'],
  ['数据库密码是Abc12345，帮我连一下', '数据库密码是•••，帮我连一下'],
  ['密码：hunter，用户名 ann', '密码：•••，用户名 ann'],
  ['Authorization: Bearer abc.def-123', 'Authorization: Bearer •••'],
  ['Authorization: Basic YW5uOmh1bnRlcg==', 'Authorization: Basic •••'],
  ['mysql -uroot -phunter shop', 'mysql -uroot -p••• shop'],
  ['curl -u ann:hunter x.test', 'curl -u ann:••• x.test'],
  ['login --password hunter --verbose', 'login --password ••• --verbose'],
  ['用sk-live-abcdefgh试试', '用•••试试'],
  ['key sk_test_abcdefghij.', 'key •••.'],
  ['ghp_abcdefghijklmnop and AKIAIOSFODNN7EXAMPLE', '••• and •••'],
  ['eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiIxIn0.abc', '•••'],
  ['try wJalrXUtnFEMI/K7MDENG/bPxRfiCYEXAMPLEKEY here', 'try ••• here'],
  ['9f86d081884c7d659a2feaa0c55ad015', '•••'],
  ['-----BEGIN RSA PRIVATE KEY-----\nMIIB\nabc\n-----END RSA', '-----BEGIN RSA PRIVATE KEY-----•••-----END RSA'],
])('masks %j', (text, masked) => {
  expect(maskSecrets(text)).toBe(masked)
  expect(maskSecrets(masked)).toBe(masked)
})

it.each([
  'Reset password: the button does nothing',
  'the token is expired, and the bearer of bad news is me',
  'set max_tokens=4096 and bypass=true',
  'if token == null',
  '密码是必填的，忘记密码：按钮没反应',
  'open src/components/UserProfileCard/index2.test.tsx',
  '/usr/local/lib/node_modules/typescript/lib/tsserverlibrary.js',
  'C:\\Users\\ann\\AppData\\Local\\Programs\\Python312',
  'db/migrations/20260102030405_add_i18n_to_oauth2_clients.sql',
  'rename getHTTPResponseCodeForUserV2 to MAXIMUM_CONNECTION_POOL_SIZE',
  'http://localhost:3000/@vite/client and git@github.com:ann/shop.git',
  'https://github.com/ann/shop/pull/1234/files',
  'install scikit-learn, task-runner and sk-learn',
  'git checkout 1f924b9',
])('leaves %j alone', (text) => expect(maskSecrets(text)).toBe(text))

it('masks nearly every random key of 40 characters, with or without slashes', () => {
  const keyOf = (seed: number) => createHash('sha256').update(`${seed}`).digest('base64').slice(0, 40)
  const keys = Array.from({ length: 2000 }, (_, seed) => keyOf(seed))
  expect(keys.filter((key) => maskSecrets(`use ${key} here`) !== 'use ••• here').length).toBeLessThanOrEqual(2)
})

it('touches under one message in 200 of the corpus', () => {
  const texts = loadCorpus().flatMap(({ turns }) => turns.map(({ text }) => text))
  expect(texts.filter((text) => maskSecrets(text) !== text).length).toBeLessThan(texts.length / 200)
})
