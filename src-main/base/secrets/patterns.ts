import { isHarmless, isPlaceholder } from './placeholders'
import type { Secret } from './secret'

const PASSWORD = 'pass(?:word|wd|phrase)|_pass|_pwd|пароль|密码|口令'
const KEY = 'secret|token|(?:api|access|secret|private|signing|encryption)[ _-]?key|токен|密钥|令牌'
/** A quote may be escaped, as in a JSON or YAML string. An unquoted value is ASCII, so prose in Chinese is none. */
const ASSIGNMENT = new RegExp(
  `(?:(?<password>${PASSWORD})|${KEY})[\\\\"'\`*]{0,3}(?<sign>[ \\t]{0,8}(?:=>|:=|[:=：])(?:\\*\\*(?= ))?[ \\t]{0,8})` +
    `(?:\\\\?(?<quote>["'\`])(?<quoted>[^\\s"'\`\\\\]+)\\\\?\\k<quote>|(?<bare>[!#-&(-+\\--:<-[\\]-_a-~]+))`,
  'dgi',
)

const PLACEHOLDER =
  /^[$<{%[(*=>|&/~.…]|\.\.\.|…|xxx|\*\*\*|^(?:your|my|some|the)[_-]|example|placeholder|change[_-]?me|redacted|dummy|^(?:password|pass|secret|token|string|null|none|true|false|undefined|required|optional)$/i
const CODE = /^[a-z_][\w.]*[([<]|^[a-z_]\w*(?:[?!]?\.[a-z_]+\d?)+!?$|^(?:process|import\.meta)\.env\b|:\/\//i
const VARIABLE_NAME = /^[A-Z][A-Z\d]*(?:_[A-Z\d]+)+$/
const WORDS = /^(?:[a-z]+|\d{1,4})(?:[_./-](?:[a-z]+|v?\d{1,4}))+$/i
const ALGORITHM =
  /^(?:argon2(?:id|i|d)?|pbkdf2|sha-?\d+|md5|base64(?:url)?|utf-?8|aes-?\d+|[hre]s\d{3}|oauth2|ed25519)$/i

/** Each has its secret in the first group. A key that was cut short is still a secret. */
const SHAPES: [kind: string, pattern: RegExp][] = [
  [
    'private-key',
    /(-----BEGIN [A-Z ]{0,12}PRIVATE KEY(?: BLOCK)?-----(?:(?:[\s>-]|\\[nr]|[\w-]{1,20}: [^\n]{0,80}\n){1,40}[A-Za-z\d+/=]{16,}){1,400}(?:(?:[\s>+-]|\\[nr]){1,40}(?:[A-Za-z\d+/=]{1,15}(?:[\s>+-]|\\[nr]){1,40})?END [A-Z ]{0,12}PRIVATE KEY(?: BLOCK)?-----)?)/dg,
  ],
  ['url-password', /:\/\/[^\s:/@]{0,100}:([^\s@/]{3,200})@[\w.:[\]-]{0,100}/dg],
  ['bearer-token', /Bearer ((?=[\w.~+/-]{0,40}\d)[\w.~+/-]{20,}=*)/dg],
  ['jwt', /(?<![\w-])(eyJ[\w-]{10,}\.eyJ[\w-]{10,}\.[\w-]{10,})/dg],
  ['google', /(AIza[\w-]{35})/dg],
]

/** What secretlint's recommended rules leave out: credentials known by their name or setting, and not by a vendor's prefix. */
export function findByPattern(text: string): Secret[] {
  const secrets: Secret[] = []
  for (const [kind, pattern] of SHAPES) {
    for (const { 0: whole, 1: value = '', indices } of text.matchAll(pattern)) {
      const [start = 0, end = 0] = indices?.[1] ?? []
      if (kind === 'private-key' || !(isStandIn(value) || isHarmless(whole))) secrets.push({ kind, start, end })
    }
  }
  for (const { 0: whole, groups = {}, indices } of text.matchAll(ASSIGNMENT)) {
    const { password, sign, quoted, bare = '' } = groups
    const written = quoted ?? bare
    const value = quoted ?? bare.replace(/[.:)\]}]{1,4}$/, '')
    const isLiteral = quoted === undefined ? sign === '=' && /^[A-Z_]+=/.test(whole) : groups.quote !== '`'
    if (PLACEHOLDER.test(written) || isStandIn(value) || ALGORITHM.test(value)) continue
    if (quoted === undefined && (CODE.test(written) || CODE.test(value))) continue
    if (!(password ? isPassword(value, isLiteral) : isKey(value, isLiteral))) continue
    const [start = 0] = indices?.groups?.[quoted === undefined ? 'bare' : 'quoted'] ?? []
    secrets.push({ kind: password ? 'password' : 'key', start, end: start + value.length })
  }
  return secrets
}

function isStandIn(value: string): boolean {
  if (isPlaceholder(value) || isHarmless(value)) return true
  return PLACEHOLDER.test(value) || VARIABLE_NAME.test(value) || value.startsWith('process.env')
}

/** A plain word after "password:" is prose, unless quotes or an environment variable's form make it a value. */
function isPassword(value: string, isLiteral: boolean): boolean {
  if (isLiteral) return value.length >= 4
  return value.length >= 6 && /\d|[a-z][!@#$%^&*+]./i.test(value) && !/^\d{1,3}[+-]/.test(value)
}

function isKey(value: string, isLiteral: boolean): boolean {
  if (value.length < 8 || WORDS.test(value)) return false
  return (/\d/.test(value) && /[a-z]/i.test(value)) || (isLiteral && value.length >= 12)
}
