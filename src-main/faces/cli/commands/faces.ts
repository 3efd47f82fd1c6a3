import { PkError } from '../../../base/errors'
import type { Command, Invocation, Outcome } from '../command'

async function studio({ root, rootGiven, args, host }: Invocation): Promise<Outcome> {
  const { hasKnowledge, layoutOf, locateProject, realFolder } = await import('../../../project/locate')
  const roots = [...(rootGiven ? [root] : []), ...args].map(realFolder)
  const here = roots.length === 0 ? locateProject(root) : undefined
  if (here && hasKnowledge(layoutOf(here))) roots.push(root)
  if (!host.launchStudio) throw new PkError('refused', 'This installation of pk has no desktop studio.')
  await host.launchStudio(roots)
  return { json: { ok: true, roots }, text: () => 'Opening PK Studio.' }
}

export const facesCommands: Command[] = [
  {
    name: 'completion',
    summary: 'Print the script that completes commands, flags and note ids in a shell',
    example: 'eval "$(pk completion bash)"',
    rootless: true,
    required: ['bash|zsh|fish'],
    optional: { name: 'word', words: true },
    run: async (invocation) => (await import('../completion/complete')).completion(invocation),
  },
  {
    name: 'hook',
    summary: "Answer one event of an agent's client, read as JSON from standard input",
    example: 'pk hook claude SessionStart < event.json',
    rootless: true,
    required: ['client', 'event'],
    run: async ({ args }) => (await import('../../hooks/main')).runHook(args),
  },
  {
    name: 'mcp',
    summary: 'Serve the project to a coding agent over standard input and output',
    example: 'pk mcp --read-only',
    flags: [
      { syntax: '--read-only', help: 'offer no tool that writes, and keep no session' },
      { syntax: '--all-tools', help: 'list every tool in full, at a higher cost in each chat' },
    ],
    async run({ flags, ...start }) {
      await (await import('../../mcp/serve')).serve(start, { readOnly: !!flags.readOnly, allTools: !!flags.allTools })
      return undefined
    },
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
    run: async (invocation) => (await import('../serve')).serve(invocation),
  },
  {
    name: 'studio',
    summary: 'Open projects in the desktop studio',
    example: 'pk studio ~/code/shop ~/code/billing',
    rootless: true,
    optional: { name: 'root', words: true },
    run: studio,
  },
]
