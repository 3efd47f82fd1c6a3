import type { Command } from '../command'

export const faces: Command[] = [
  {
    name: 'completion',
    summary: 'Print the script that completes commands, flags and note ids in a shell',
    example: 'eval "$(pk completion bash)"',
    rootless: true,
    required: ['bash|zsh|fish'],
    optional: { name: 'word', words: true },
    load: async () => (await import('../completion/complete')).completion,
  },
  {
    name: 'hook',
    summary: "Answer one event of an agent's client, read as JSON from standard input",
    example: 'pk hook claude SessionStart < event.json',
    rootless: true,
    required: ['client', 'event'],
    load: async () => {
      const { runHook } = await import('../../hooks/main')
      return ({ args }) => runHook(args)
    },
  },
  {
    name: 'mcp',
    summary: 'Serve the project to a coding agent over standard input and output',
    example: 'pk mcp --read-only',
    flags: [{ syntax: '--read-only', help: 'offer no tool that writes, and keep no session' }],
    load: async () => (await import('../handlers/mcp')).mcp,
  },
  {
    name: 'serve',
    summary: 'Serve the studio to a browser on this machine, by default on port 8124',
    example: 'pk serve ~/code/shop 8124 --open',
    optional: { name: 'port' },
    flags: [
      { syntax: '--open', help: 'open it in the default browser' },
      { syntax: '--also <root>', help: 'another project to show (repeatable)', repeatable: true },
      { syntax: '--sample', help: 'serve your own copy of the sample project' },
    ],
    load: async () => (await import('../serve')).serve,
  },
  {
    name: 'studio',
    summary: 'Open projects in the desktop studio',
    example: 'pk studio ~/code/shop ~/code/billing',
    rootless: true,
    optional: { name: 'root', words: true },
    load: async () => (await import('../handlers/studio')).studio,
  },
]
