import type { ClientId } from './clients'

export type Role = 'mcp' | 'hooks' | 'instructions'

export interface ConfigFiles extends Record<Role, string> {
  /** Files that the client has for one person's settings. */
  personal?: Partial<Record<Role, string>>
  /** Read in place of the instruction file, and used when only it exists. */
  otherInstructions?: string
  /** Instruction files that the client loads beside its own, and so need no pointer. */
  alsoReads?: string[]
  /** Its instruction files expand `@path`. */
  imports?: boolean
}

/** Where each client keeps a project's settings, relative to the project. */
export const CONFIG_FILES: Record<ClientId, ConfigFiles> = {
  claude: {
    mcp: '.mcp.json',
    hooks: '.claude/settings.json',
    instructions: 'CLAUDE.md',
    otherInstructions: '.claude/CLAUDE.md',
    personal: { hooks: '.claude/settings.local.json', instructions: 'CLAUDE.local.md' },
    imports: true,
  },
  codex: { mcp: '.codex/config.toml', hooks: '.codex/hooks.json', instructions: 'AGENTS.md' },
  gemini: { mcp: '.gemini/settings.json', hooks: '.gemini/settings.json', instructions: 'GEMINI.md', imports: true },
  cursor: {
    mcp: '.cursor/mcp.json',
    hooks: '.cursor/hooks.json',
    instructions: '.cursor/rules/pk.mdc',
    alsoReads: ['AGENTS.md', '.cursorrules'],
  },
  copilot: {
    mcp: '.mcp.json',
    hooks: '.github/hooks/pk.json',
    instructions: '.github/copilot-instructions.md',
    personal: { instructions: '.github/instructions/pk.instructions.md' },
    alsoReads: ['AGENTS.md', 'CLAUDE.md'],
  },
}

/** The files that hold a project's main instructions, most widely read first. */
export const MAIN_INSTRUCTION_FILES = [
  'AGENTS.md',
  'CLAUDE.md',
  '.claude/CLAUDE.md',
  'GEMINI.md',
  '.github/copilot-instructions.md',
  '.cursorrules',
]

/** The front matter without which a rule file is not loaded for every request. */
export function headerOf(path: string): string | undefined {
  if (path.endsWith('.mdc')) return '---\nalwaysApply: true\n---\n'
  return path.endsWith('.instructions.md') ? "---\napplyTo: '**'\n---\n" : undefined
}
