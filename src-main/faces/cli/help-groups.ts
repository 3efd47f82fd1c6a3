import type { Command } from './command'

/** The sections of `pk --help`, in order. A command that is not named here comes last. */
const GROUPS: Record<string, string[]> = {
  'Every day:': ['setup', 'curate', 'remember', 'why', 'review', 'studio'],
  'Find rules and notes:': ['preflight', 'search', 'show', 'bundle', 'status'],
  'Keep them true:': ['check', 'lint', 'drift', 'verify', 'report', 'undo'],
  'Decide on a note:': [
    'accept',
    'promote',
    'reject',
    'archive',
    'restore',
    'supersede',
    'link-duplicate',
    'reword',
    'rename',
    'govern',
  ],
  'Record work:': [
    'session start',
    'session brief',
    'session note',
    'session end',
    'session recover',
    'session list',
    'crystallize',
    'auto-crystallize',
    'memory save',
    'memory check',
    'memory rotate',
    'memory merge',
    'memory pre-commit',
  ],
  'Bring in and connect:': ['init', 'import', 'export', 'install', 'uninstall', 'doctor', 'completion'],
  'Serve and measure:': ['serve', 'graph', 'mcp', 'hook', 'benchmark'],
}
const ORDER = Object.values(GROUPS).flat()

export function helpGroupOf({ name }: Command): string {
  return Object.entries(GROUPS).find(([, names]) => names.includes(name))?.[0] ?? 'More:'
}

export function byPlaceInHelp(a: Command, b: Command): number {
  const placeOf = ({ name }: Command): number => (ORDER.includes(name) ? ORDER.indexOf(name) : ORDER.length)
  return placeOf(a) - placeOf(b)
}
