import type { Command } from './command'
import { checking } from './commands/checking'
import { connecting } from './commands/connecting'
import { editing } from './commands/editing'
import { faces } from './commands/faces'
import { governing } from './commands/governing'
import { memory } from './commands/memory'
import { recording } from './commands/recording'
import { retrieval } from './commands/retrieval'
import { starting } from './commands/starting'

/** Every command, in the order of `--help`. Each loads its handler only when it runs. */
export const commands: Command[] = [
  ...starting,
  ...recording,
  ...retrieval,
  ...checking,
  ...memory,
  ...connecting,
  ...governing,
  ...editing,
  ...faces,
]
