import type { Command } from './command'
import { browsingCommands } from './commands/browsing'
import { bundleCommands } from './commands/bundle'
import { changesCommands } from './commands/changes'
import { checksCommands } from './commands/checks'
import { connectCommands } from './commands/connect'
import { curateCommands } from './commands/curate'
import { driftCommands } from './commands/drift'
import { editingCommands } from './commands/editing'
import { exportCommands } from './commands/export'
import { facesCommands } from './commands/faces'
import { graphCommands } from './commands/graph'
import { importCommands } from './commands/import'
import { initCommands } from './commands/init'
import { journalCommands } from './commands/journal'
import { lintCommands } from './commands/lint'
import { recordingCommands } from './commands/recording'
import { rememberCommands } from './commands/remember'
import { reportCommands } from './commands/report'
import { retrievalCommands } from './commands/retrieval'
import { reviewCommands } from './commands/review'
import { sessionsCommands } from './commands/sessions'
import { setupCommands } from './commands/setup'

/** The order of `--help`, which follows a user's first days. A command that is not named here comes last. */
const HELP_ORDER = [
  'setup',
  'init',
  'import',
  'curate',
  'status',
  'preflight',
  'remember',
  'crystallize',
  'auto-crystallize',
  'session end',
  'session start',
  'session brief',
  'session note',
  'session recover',
  'session list',
  'benchmark',
  'search',
  'show',
  'why',
  'bundle',
  'lint',
  'check',
  'report',
  'memory save',
  'memory check',
  'memory rotate',
  'memory merge',
  'memory pre-commit',
  'install',
  'uninstall',
  'doctor',
  'export',
  'review',
  'govern',
  'accept',
  'promote',
  'reject',
  'archive',
  'restore',
  'verify',
  'reword',
  'drift',
  'link-duplicate',
  'supersede',
  'rename',
  'graph',
  'undo',
  'completion',
  'hook',
  'mcp',
  'serve',
  'studio',
]

function placeOf({ name }: Command): number {
  return HELP_ORDER.includes(name) ? HELP_ORDER.indexOf(name) : HELP_ORDER.length
}

/** Every run of `pk` loads all of these files, so they import anything heavy only inside `run` or `text`. */
export const commands: Command[] = [
  ...browsingCommands,
  ...bundleCommands,
  ...changesCommands,
  ...checksCommands,
  ...connectCommands,
  ...curateCommands,
  ...driftCommands,
  ...editingCommands,
  ...exportCommands,
  ...facesCommands,
  ...graphCommands,
  ...importCommands,
  ...initCommands,
  ...journalCommands,
  ...lintCommands,
  ...recordingCommands,
  ...rememberCommands,
  ...reportCommands,
  ...retrievalCommands,
  ...reviewCommands,
  ...sessionsCommands,
  ...setupCommands,
].sort((a, b) => placeOf(a) - placeOf(b))
