/** better-sqlite3 is built for Node-API 10, and crashes the process on a Node without it. */
export function isSupportedNode(nodeApi = process.versions.napi) {
  return Number(nodeApi) >= 10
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
