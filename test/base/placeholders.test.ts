import { expect, test } from 'vitest'
import { findSecrets, maskSecrets } from '../../src-main/base/secrets/secrets'

const logins = (password: string, host = 'db.shop.io') =>
  ['postgres', 'mysql', 'mongodb+srv', 'https', 'redis'].map((scheme) => `${scheme}://app:${password}@${host}/app`)
const SLOTS = '<pw> <password> ${DB_PASS} $DB_PASS {{x}} xxxx **** your-api-key changeme password [PASSWORD] %DB_PW%'

test.each([
  ...SLOTS.split(' ').map((slot) => [...logins(slot), `DB_PASSWORD=${slot}`].join(' and ')),
  'postgres://postgres:postgres@localhost:5432/app, amqp://guest:guest@127.0.0.1 or mysql://shop:shop@db/shop',
  `ghp_${'x'.repeat(36)} sk_live_${'X'.repeat(24)} xoxb-your-bot-token`,
  'AKIAIOSFODNN7EXAMPLE aws_secret_access_key=wJalrXUtnFEMI/K7MDENG/bPxRfiCYEXAMPLEKEY',
])('%s holds no secret', async (text) => {
  expect(await findSecrets(text)).toEqual([])
})

test.each([
  ['k9Tz2Lq8v', 'localhost'],
  ['k9Tz2Lq8v', 'example.com'],
  ['$k9Tz2Lq8v', 'db.shop.io'],
  ['postgres', 'db.shop.io'],
])('the password %s at %s is masked, beside a placeholder too', async (password, host) => {
  const text = `${logins('<pw>')[1]} then ${logins(password, host)[0]}`
  expect(await maskSecrets(text)).not.toContain(`:${password}@`)
})
