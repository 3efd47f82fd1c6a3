import { join } from 'node:path'
import type { Driver } from './driver'

export const copilot: Driver = {
  id: 'copilot',

  configure: (_machine, url) => ({
    COPILOT_PROVIDER_BASE_URL: `${url}/v1`,
    COPILOT_MODEL: 'gpt-4.1',
    COPILOT_OFFLINE: 'true',
  }),
  async approve(machine) {
    machine.writeHome('.copilot/config.json', JSON.stringify({ trustedFolders: [machine.project.root] }))
  },
  headless: (prompt, { resume }) => [
    '-p',
    prompt,
    '--allow-all-tools',
    // It refuses the two together.
    resume ? '--continue' : '--trust-folder',
  ],

  mcp: (tool, args) => ({ name: `pk-${tool}`, args }),
  shell: (command) => ({ name: 'bash', args: { command, description: 'Run it' } }),
  read: (root, path) => ({ name: 'view', args: { path: join(root, path) } }),
  create: (root, path, file_text) => ({ name: 'create', args: { path: join(root, path), file_text } }),
  change: (root, path, old_str, new_str) => ({ name: 'edit', args: { path: join(root, path), old_str, new_str } }),
  delegate: (prompt) => ({
    name: 'task',
    args: { agent_type: 'task', name: 'help', mode: 'sync', description: 'Help', prompt },
  }),
  report: (text) => text,

  isTurn: (url) => url.endsWith('/chat/completions'),
  events(reply, id) {
    const [delta, finish_reason] =
      typeof reply === 'string'
        ? [{ content: reply }, 'stop']
        : [
            {
              tool_calls: [
                {
                  index: 0,
                  id: `call_${id}`,
                  type: 'function',
                  function: { name: reply.name, arguments: JSON.stringify(reply.args) },
                },
              ],
            },
            'tool_calls',
          ]
    const choices = [{ index: 0, delta: { role: 'assistant', ...delta }, finish_reason }]
    return [{ id: `chat_${id}`, object: 'chat.completion.chunk', choices }]
  },
}
