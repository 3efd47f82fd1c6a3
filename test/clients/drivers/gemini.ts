import { join } from 'node:path'
import type { Driver } from './driver'

const ALLOWED = [
  'mcp_pk_brief',
  'mcp_pk_preflight',
  'mcp_pk_note',
  'mcp_pk_record',
  'mcp_pk_remember',
  'invoke_agent',
  'write_file',
  'replace',
  'run_shell_command(pk)',
  'run_shell_command(touch)',
]

export const gemini: Driver = {
  id: 'gemini',

  configure(machine, url) {
    const settings = {
      security: { auth: { selectedType: 'gemini-api-key' } },
      privacy: { usageStatisticsEnabled: false },
    }
    machine.writeHome('.gemini/settings.json', JSON.stringify(settings))
    return { GOOGLE_GEMINI_BASE_URL: url, GEMINI_API_KEY: 'dummy' }
  },
  async approve(machine) {
    machine.writeHome('.gemini/trustedFolders.json', JSON.stringify({ [machine.project.root]: 'TRUST_FOLDER' }))
  },
  headless: (prompt, { resume }) => [
    ...['-m', 'gemini-2.5-flash', '-p', prompt, ...(resume ? ['--resume', 'latest'] : [])],
    ...['--allowed-tools', ALLOWED.join(',')],
  ],

  mcp: (tool, args) => ({ name: `mcp_pk_${tool}`, args }),
  shell: (command) => ({ name: 'run_shell_command', args: { command } }),
  read: (root, path) => ({ name: 'read_file', args: { file_path: join(root, path) } }),
  create: (root, path, content) => ({ name: 'write_file', args: { file_path: join(root, path), content } }),
  change: (root, path, old_string, new_string) => ({
    name: 'replace',
    args: { file_path: join(root, path), instruction: 'Change it.', old_string, new_string },
  }),
  delegate: (prompt) => ({ name: 'invoke_agent', args: { agent_name: 'generalist', prompt } }),
  report: (response) => ({ name: 'complete_task', args: { result: { response } } }),

  isTurn: (url) => url.includes(':streamGenerateContent'),
  events(reply) {
    const part = typeof reply === 'string' ? { text: reply } : { functionCall: { name: reply.name, args: reply.args } }
    return [{ candidates: [{ content: { role: 'model', parts: [part] }, finishReason: 'STOP' }] }]
  },
}
