import { join } from 'node:path'
import type { Driver } from './driver'

export const claude: Driver = {
  id: 'claude',

  configure: (_machine, url) => ({
    ANTHROPIC_BASE_URL: url,
    ANTHROPIC_API_KEY: 'dummy',
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
  }),
  // Headless, it asks for no trust.
  approve: async () => undefined,
  headless: (prompt, { resume }) => [
    ...['-p', prompt, ...(resume ? ['--continue'] : [])],
    ...['--permission-mode', 'acceptEdits', '--allowedTools', 'mcp__pk,mcp__plugin_pk_pk,Bash(pk *),Skill'],
  ],

  mcp: (tool, args, from) => ({ name: `mcp__${from ? 'plugin_pk_pk' : 'pk'}__${tool}`, args }),
  shell: (command) => ({ name: 'Bash', args: { command } }),
  read: (root, path) => ({ name: 'Read', args: { file_path: join(root, path) } }),
  create: (root, path, content) => ({ name: 'Write', args: { file_path: join(root, path), content } }),
  change: (root, path, old_string, new_string) => ({
    name: 'Edit',
    args: { file_path: join(root, path), old_string, new_string },
  }),
  delegate: (prompt) => ({
    name: 'Agent',
    args: { subagent_type: 'general-purpose', run_in_background: false, description: 'Help', prompt },
  }),
  report: (text) => text,

  isTurn: (url, { tools }) => /^\/v1\/messages(?:\?|$)/.test(url) && Array.isArray(tools) && tools.length > 0,
  events(reply, id) {
    const usage = { input_tokens: 1, output_tokens: 1 }
    const [block, delta, stop] =
      typeof reply === 'string'
        ? [{ type: 'text', text: '' }, { type: 'text_delta', text: reply }, 'end_turn']
        : [
            { type: 'tool_use', id: `toolu_${id}`, name: reply.name, input: {} },
            { type: 'input_json_delta', partial_json: JSON.stringify(reply.args) },
            'tool_use',
          ]
    return [
      {
        type: 'message_start',
        message: { id: `msg_${id}`, type: 'message', role: 'assistant', model: 'mock', content: [], usage },
      },
      { type: 'content_block_start', index: 0, content_block: block },
      { type: 'content_block_delta', index: 0, delta },
      { type: 'content_block_stop', index: 0 },
      { type: 'message_delta', delta: { stop_reason: stop }, usage },
      { type: 'message_stop' },
    ]
  },
}
