import type { Flag } from '../command'

export const ISSUE_FLAGS: Flag[] = [
  { syntax: '--strict', help: 'exit 1 for warnings too' },
  { syntax: '--format <format>', help: 'text (default), or github for annotations in GitHub Actions' },
]

export const CLIENT_FLAG: Flag = {
  syntax: '--client <name>',
  help: 'claude, codex, gemini, cursor or copilot: leave out notes imported from files that it loads',
}
