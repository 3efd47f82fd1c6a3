/** better-sqlite3 crashes the process on an older Node. */
export function isSupportedNode(version = process.versions.node) {
  const [major = 0, minor = 0] = version.split('.').map(Number)
  return major > 22 || (major === 22 && minor >= 12)
}

/**
 * Runs an entry point: in this process if its Node will do, and otherwise by starting it again on one that does.
 * Hooks pass through here on every prompt, so this module imports nothing up front.
 *
 * @param {(args: string[]) => Promise<number>} program Returns the exit code.
 */
export async function launch(program) {
  try {
    process.exitCode = isSupportedNode()
      ? await program(process.argv.slice(2))
      : await (await import('./node-runtime.js')).handOver()
  } catch (error) {
    const { say } = await import('./programs.js')
    say(error)
    process.exitCode = 1
  }
}
