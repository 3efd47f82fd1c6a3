/** `PK_ENFORCE=0` turns refusals into advice for one user. */
export function isEnforcing(): boolean {
  return process.env.PK_ENFORCE !== '0'
}
