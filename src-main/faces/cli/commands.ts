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
import { byPlaceInHelp } from './help-groups'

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
].sort(byPlaceInHelp)
