import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { Client } from '@modelcontextprotocol/client'
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio'

const REPORT_USAGE = join(import.meta.dirname, '../faults/scripts/report-usage.cjs')

/** The benchmark may itself run under an agent, or with Node options, and neither may reach what it measures. */
const cleanEnvironment = (env) => ({
  PATH: process.env.PATH,
  PK_CACHE_DIR: process.env.PK_CACHE_DIR,
  PK_OWNER_PID: '0',
  ...env,
})

/**
 * Runs a Node script, and returns its wall time, processor time and peak memory.
 * It throws unless the output matches `expected`, because a run that fails is often a fast one.
 */
export function measureNode(args, { expected, cwd, env, input = '' }) {
  const options = { cwd, env: cleanEnvironment(env), input, encoding: 'utf8', maxBuffer: 2 ** 30 }
  const start = performance.now()
  const { status, stdout, stderr, error } = spawnSync(process.execPath, ['--require', REPORT_USAGE, ...args], options)
  const ms = performance.now() - start
  if (status !== 0 || !expected.test(stdout)) {
    const said = error?.message ?? `${stdout.slice(0, 1000)}\n${stderr}`
    throw new Error(`"${args.join(' ')}" should exit 0 and print ${expected}. It exited ${status}:\n${said}`)
  }
  const [, mb, cpu] = /used: (\d+) MB, (\d+) ms/.exec(stderr)
  return { ms, cpu: Number(cpu), mb: Number(mb) }
}

/** Starts an MCP server. `measure` times one tool call, as its client sees it. */
export async function startServer(args, { cwd, env }) {
  const client = new Client({ name: 'benchmark', version: '1.0.0' })
  const server = { command: process.execPath, args, cwd, env: cleanEnvironment(env), stderr: 'ignore' }
  await client.connect(new StdioClientTransport(server))
  return {
    close: () => client.close(),
    async measure(name, input, expected) {
      const start = performance.now()
      const { content, isError } = await client.callTool({ name, arguments: input })
      const ms = performance.now() - start
      if (isError || !expected.test(content[0].text)) throw new Error(`${name} answered: ${content[0].text}`)
      return { ms }
    },
  }
}
