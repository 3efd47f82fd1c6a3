/** Each turns `pk hook CLIENT EVENT` into a line for a client's settings. None exits 2, which would reject a prompt. */
export type HookLine = (call: string) => string

/**
 * For a POSIX shell alone. Version 0.1.0 wrote it for every client. Codex trusts a hash of this line, so any change to
 * it switches every user's hooks off until they approve again.
 */
export const posixLine: HookLine = (call) => `command -v pk >/dev/null 2>&1 && ${call} || true`

export const powerShellLine: HookLine = (call) => `if (Get-Command pk -ErrorAction Ignore) { ${call} }; exit 0`

/**
 * For a client with one line for all systems. It is silent without `pk` in both kinds of shell, and has no `&&` or
 * `||`, which PowerShell 5.1 lacks. To sh, `${null-/dev/null}` is /dev/null, and the trap is never reached. To
 * PowerShell it is an unset variable, which discards as `$null` does, and a trap holds for its whole script.
 */
export const anyShellLine: HookLine = (call) => `${call} 2>\${null-/dev/null}; exit 0; trap {continue}`

/** For a client that hands over the payload by writing a pipe before the line, or a here-document after it. */
export const bareLine: HookLine = (call) => call
