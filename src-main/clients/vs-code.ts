import type { AnswerDialect, Loading, Tools } from './client'
import { CLAUDE_ANSWERS } from './common'

/** VS Code's own agent has no hooks file. It runs Copilot CLI's and Claude Code's, and ignores their matchers. */
export const VS_CODE: { tools: Tools; answers: AnswerDialect; instructions: Loading } = {
  tools: {
    read: ['read_file'],
    edit: [
      'create_file',
      'replace_string_in_file',
      'multi_replace_string_in_file',
      'insert_edit_into_file',
      'edit_notebook_file',
      'apply_patch',
    ],
    shell: ['run_in_terminal'],
    delegate: ['runSubagent'],
  },
  answers: {
    ...CLAUDE_ANSWERS,
    ask: (reason) => ({ hookSpecificOutput: { hookEventName: 'Stop', decision: 'block', reason } }),
  },
  instructions: {
    loads: (project) => [
      '.github/copilot-instructions.md',
      'AGENTS.md',
      'CLAUDE.md',
      '.claude/CLAUDE.md',
      ...project.rules('.github/instructions', '.instructions.md'),
      ...project.rules('.claude/rules', '.md'),
    ],
    importDepth: 0,
    cliImports: null,
    maxBytes: null,
  },
}
