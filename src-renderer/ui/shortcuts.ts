export const isMac: boolean = /Mac|iPhone|iPad/.test(navigator.userAgent)

const KEY_SIGNS: Record<string, string> = { Left: '←', Right: '→', Up: '↑', Down: '↓', Enter: '↵' }
const MAC_SIGNS: Record<string, string> = { Mod: '⌘', Ctrl: '⌃', Alt: '⌥', Shift: '⇧' }
const PUNCTUATION: Record<string, string> = {
  BracketLeft: '[',
  BracketRight: ']',
  Backslash: '\\',
  Comma: ',',
  Period: '.',
  Semicolon: ';',
  Slash: '/',
}

/** On macOS, Option with a letter types a character. */
const SPARE = isMac ? 'Ctrl+Alt' : 'Alt'
const STAND_INS: Record<string, string> = {
  'Mod+N': `${SPARE}+N`,
  'Mod+W': `${SPARE}+W`,
  'Ctrl+Tab': `${SPARE}+PageDown`,
  'Ctrl+Shift+Tab': `${SPARE}+PageUp`,
  ...(isMac && { 'Mod+Shift+]': `${SPARE}+]`, 'Mod+Shift+[': `${SPARE}+[` }),
}

/** A browser keeps some keys for its own windows and tabs, and never lets a page have them. */
export function shortcutInBrowser(shortcut: string): string {
  return STAND_INS[shortcut] ?? shortcut
}

/** `Mod+K` as the user's keyboard labels it. */
export function shortcutLabel(shortcut: string): string {
  const keys = shortcut.split('+').map((key) => KEY_SIGNS[key] ?? key)
  return isMac ? keys.map((key) => MAC_SIGNS[key] ?? key).join('') : keys.join('+').replace('Mod', 'Ctrl')
}

/** A Latin letter is taken as typed; anything else by its place, so that shortcuts work on a Russian layout. */
function keyName({ key, code }: KeyboardEvent): string {
  if (/^[a-z]$/i.test(key)) return key.toUpperCase()
  return PUNCTUATION[code] ?? code.replace(/^(Key|Digit|Arrow)/, '')
}

export function matchesShortcut(event: KeyboardEvent, shortcut: string): boolean {
  const keys = shortcut.split('+').map((key) => (key === 'Mod' ? (isMac ? 'Meta' : 'Ctrl') : key))
  return (
    keys.at(-1) === keyName(event) &&
    keys.includes('Ctrl') === event.ctrlKey &&
    keys.includes('Meta') === event.metaKey &&
    keys.includes('Alt') === event.altKey &&
    keys.includes('Shift') === event.shiftKey
  )
}
