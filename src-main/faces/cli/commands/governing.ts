import type { Verdict } from '../../../subjects/review/review-action'
import type { Command, Flag } from '../command'

function verdict(name: Verdict, summary: string, example: string, other?: string, ...flags: Flag[]): Command {
  return {
    name,
    summary,
    example: `pk ${name} ${example}`,
    required: other ? ['id', other] : ['id'],
    writes: true,
    flags: [{ syntax: '--reason <text>', help: 'why, kept with your name in the file' }, ...flags],
    load: async () => (await import('../handlers/govern')).deciding(name),
  }
}

export const governing: Command[] = [
  {
    name: 'review',
    summary: 'List what awaits a person, or summarise a branch for its pull request',
    example: 'pk review --since origin/main --format md',
    writes: true,
    flags: [
      { syntax: '--since <ref>', help: 'only what changed since this branch left the ref' },
      { syntax: '--format <format>', help: 'text (default), or md for a pull request' },
      { syntax: '--approve', help: "with --since: accept the branch's proposed notes and edits" },
    ],
    load: async () => (await import('../handlers/review')).review,
  },
  {
    name: 'govern',
    summary: 'Preview or apply promotions, evictions and the setting aside of duplicates',
    example: 'pk govern --apply',
    writes: true,
    flags: [{ syntax: '--apply', help: 'make the changes' }],
    load: async () => (await import('../handlers/govern')).govern,
  },
  verdict('accept', 'Apply a proposed edit, or promote a proposed note', 'option-retry', undefined, {
    syntax: '--force',
    help: 'apply an edit although its fields changed since',
  }),
  verdict('promote', 'Make a note stable and approved', 'option-retry'),
  verdict('reject', 'Reject a note or a proposed edit', 'option-retry --reason "It charges twice"'),
  verdict('archive', 'Retire a note without judging it wrong', 'rule-ie11 --reason "No longer supported"'),
  verdict('restore', 'Put a rejected, archived or superseded note back', 'option-retry'),
  {
    name: 'verify',
    summary: 'Record that a note still holds, and fingerprint the code that it cites',
    example: 'pk verify practice-http-client',
    optional: { name: 'id' },
    writes: true,
    flags: [
      { syntax: '--reason <text>', help: 'why, kept with your name in the file' },
      { syntax: '--date <day>', help: 'the day of the check (default today)' },
      { syntax: '--all', help: 'instead of one note: start tracking every citation that has no fingerprint' },
    ],
    load: async () => (await import('../handlers/verify')).verify,
  },
  {
    name: 'drift',
    summary: 'List the notes whose cited code changed since they were verified',
    example: 'pk drift --since origin/main',
    writes: true,
    flags: [
      { syntax: '--fix', help: 'first point the citations of moved code at its new place' },
      { syntax: '--since <ref>', help: 'only what changed since this branch left the ref' },
      { syntax: '--strict', help: 'exit 1 for any drift, not only for missing code in a stable note' },
      { syntax: '--format <format>', help: 'text (default), or github for annotations in GitHub Actions' },
    ],
    load: async () => (await import('../handlers/drift')).drift,
  },
  verdict('link-duplicate', 'Set a note aside as a duplicate of another', 'option-retry-2 option-retry', 'original-id'),
  verdict('supersede', 'Retire a note in favour of another', 'option-axios option-fetch', 'successor-id'),
]
