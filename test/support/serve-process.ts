import { spawn, type SpawnOptions } from 'node:child_process'
import { once } from 'node:events'

/** Starts Node with these arguments, and waits until it has printed the studio's address. The caller stops it. */
export async function serveProcess(
  args: string[],
  options: Pick<SpawnOptions, 'cwd' | 'env'>,
  node = process.execPath,
) {
  const child = spawn(node, args, options)
  const closed = once(child, 'close')
  const printed = { stdout: '', stderr: '' }
  child.stderr.on('data', (text) => (printed.stderr += text))
  const url = await new Promise<string>((resolve, reject) => {
    child.stdout.on('data', (text) => {
      const found = /http:[^\s"]+(?=[\s"])/.exec((printed.stdout += text))
      if (found) resolve(found[0])
    })
    void closed.then(() => reject(new Error(`The server did not start: ${printed.stderr}`)))
  })
  return {
    url,
    printed,
    /** As Ctrl+C does. Answers with the exit code. */
    async stop() {
      child.kill('SIGINT')
      return (await closed)[0] as number | null
    },
  }
}
