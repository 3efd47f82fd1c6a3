import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { parse, stringify } from 'smol-toml'
import type { Machine } from '../machine'
import type { Driver } from './driver'

const CONFIG = '.codex/config.toml'

/** The hooks that Codex has found for the project, as its `/hooks` screen lists them. */
export async function listHooks(
  machine: Machine,
): Promise<{ key: string; currentHash: string; trustStatus: string; command: string }[]> {
  const { child, finished } = machine.start('codex', ['app-server'], { stdin: 'pipe' })
  const send = (message: object) => child.stdin!.write(`${JSON.stringify(message)}\n`)
  send({ id: 1, method: 'initialize', params: { clientInfo: { name: 'pk-tests', version: '0' } } })
  for await (const line of createInterface(child.stdout!)) {
    const { id, result } = JSON.parse(line)
    if (id === 1) {
      send({ method: 'initialized' })
      send({ id: 2, method: 'hooks/list', params: { cwds: [machine.project.root] } })
    }
    if (id !== 2) continue
    child.stdin!.end()
    return result.data[0].hooks
  }
  throw new Error(`Codex listed no hooks: ${(await finished).output}`)
}

function editConfig({ home }: Machine, settings: object) {
  const file = join(home, CONFIG)
  writeFileSync(file, stringify({ ...parse(readFileSync(file, 'utf8')), ...settings }))
}

const shell = (cmd: string) => ({ name: 'exec_command', args: { cmd, login: false } })
const patch = (hunk: string) => shell(`apply_patch <<'EOF'\n*** Begin Patch\n*** ${hunk}\n*** End Patch\nEOF`)

export const codex: Driver = {
  id: 'codex',

  configure(machine, url) {
    const mock = { name: 'mock', base_url: `${url}/v1`, wire_api: 'responses', env_key: 'MOCK_KEY' }
    machine.writeHome(CONFIG, stringify({ model: 'mock-model', model_provider: 'mock', model_providers: { mock } }))
    return { MOCK_KEY: 'dummy' }
  },
  async approve(machine, options) {
    editConfig(machine, { projects: { [machine.project.root]: { trust_level: 'trusted' } } })
    const state = (await listHooks(machine)).map(({ key, currentHash }) => {
      const [trusted_hash, trusted_content_hash] = currentHash.split('/')
      return [key, { trusted_hash, trusted_content_hash }]
    })
    editConfig(machine, { hooks: { state: Object.fromEntries(state) } })
    // Headless, a tool that writes is cancelled unless it was approved beforehand.
    const approved = { default_tools_approval_mode: 'approve' }
    const { plugins } = parse(readFileSync(join(machine.home, CONFIG), 'utf8'))
    const plugin = Object.keys(plugins ?? {})[0]
    if (plugin) editConfig(machine, { plugins: { [plugin]: { enabled: true, mcp_servers: { pk: approved } } } })
    // Unless the server is required, the first request may go out before its tools are listed.
    const server = { command: 'pk', required: options?.awaitsServer ?? false, ...approved }
    if (machine.project.exists(CONFIG)) editConfig(machine, { mcp_servers: { pk: server } })
  },
  headless: (prompt, { resume }) => [
    'exec',
    '--sandbox',
    'workspace-write',
    ...(resume ? ['resume', '--last'] : []),
    prompt,
  ],

  mcp: (name, args) => ({ name, namespace: 'mcp__pk', args }),
  shell,
  read: (_root, path) => shell(`cat ${path}`),
  create: (_root, path, text) => patch(`Add File: ${path}\n${text.trimEnd().replace(/^/gm, '+')}`),
  change: (_root, path, line, replacement) => patch(`Update File: ${path}\n@@\n-${line}\n+${replacement}`),
  delegate: (message) => ({ name: 'spawn_agent', namespace: 'multi_agent_v1', args: { message } }),
  report: (text) => text,

  isTurn: (url) => url.endsWith('/responses'),
  events(reply, id) {
    const item =
      typeof reply === 'string'
        ? { type: 'message', role: 'assistant', content: [{ type: 'output_text', text: reply }] }
        : {
            type: 'function_call',
            call_id: `call_${id}`,
            name: reply.name,
            namespace: reply.namespace,
            arguments: JSON.stringify(reply.args),
          }
    const usage = { input_tokens: 1, output_tokens: 1, total_tokens: 2 }
    return [
      { type: 'response.created', response: { id: `resp_${id}` } },
      { type: 'response.output_item.done', item },
      { type: 'response.completed', response: { id: `resp_${id}`, usage } },
    ]
  },
}
