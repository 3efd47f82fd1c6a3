/** A slot that a shell, a template or the reader fills in. */
const SLOT = /^(?:<[^<>]+>|\$?\{.+\}|\$\(.+\)|\[[a-z _-]+\]|%\w+%|%(?:\(\w+\))?s|%3C.+%3E|#\{.+\}|__[a-z_]+__)$/i
const VARIABLE = /^\$(?:[A-Z_][A-Z\d_]*|[a-z_]+|(?:env:)?[A-Za-z]+_[A-Za-z_]+)$|^[A-Z]+(?:_[A-Z]+)+$/
const BLANKED = /^(?:x{3,}|\*{3,}|\.{3}|…|•+)$/i
/** Words that name the thing in place of giving it, such as `your-api-key` or `dbPassword`. */
const NAMING =
  /^(?:(?:your|my|some|the|example|sample|dummy|fake|db|database|user|api|access|secret)[_-]?){0,4}(?:pass(?:word|wd)?|pwd?|secret|token|key|change[_-]?(?:me|it|this)|replace[_-]?me|placeholder|redacted|example|пароль|密码)(?:[_-]?here)?$/i

/** The login of a service as it comes out of the box. */
const DEFAULT_PASSWORD = /^(?:postgres|mysql|mongo|redis|root|admin|guest|test|dev|local)$/i
/** This machine, a container's bare name, or a domain that is reserved for documentation. */
const LOCAL_HOST =
  /^(?:[\w-]+|127\.0\.0\.1|0\.0\.0\.0|\[::1\]|host\.docker\.internal|(?:.+\.)?example\.(?:com|org|net))$/i
const LOGIN = /^[^\s:/]*:\/\/([^\s:/@]*):([^@]+)@(\[::1\]|[\w.-]*\w)?/

/** A vendor's prefix before filler, and the keys that AWS, Stripe and jwt.io print in their manuals. */
const EXAMPLE_KEY =
  /[xX]{8}|0{16}|EXAMPLE(?:KEY)?$|[_-](?:your|YOUR)[_-]|^sk_test_4eC39HqLyjWDarjt|\.eyJzdWIiOiIxMjM0NTY3ODkwIiwibmFtZSI6IkpvaG4gRG9l/

/** The whole value must be one: a real password may well start with `$` or hold "example". */
export function isPlaceholder(value: string): boolean {
  return [SLOT, VARIABLE, BLANKED, NAMING].some((form) => form.test(value))
}

/** Whether this text, which a rule took for a vendor's key or for an address with a login, gives nothing away. */
export function isHarmless(found: string): boolean {
  const [, user, password, host = ''] = LOGIN.exec(found) ?? []
  if (password === undefined) return EXAMPLE_KEY.test(found)
  const isDefault = DEFAULT_PASSWORD.test(password) || (password === user && /^[a-z_]+$/.test(password))
  return isPlaceholder(password) || (isDefault && LOCAL_HOST.test(host))
}
