import { count, paragraphs, section } from '../../base/text/words'
import type { Written } from '../define'
import { staleAnnotations } from '../instructions/text'
import type { SetupReport } from './setup'

const MAX_LINES = 5

export function describeSetup(report: SetupReport & Written): string {
  const { projectRoot, files, clients, notices, problems, stalePaths, dryRun } = report
  const stale = staleAnnotations({ files: [], stale: stalePaths, unread: [] })
  const names = clients.map(({ name }) => name).join(', ')
  return paragraphs(
    files.length > 0
      ? section(`${dryRun ? 'Would change' : 'Changed'} ${count(files.length, 'file')} in ${projectRoot}:`, files)
      : `${projectRoot} is already set up.`,
    clients.length > 0
      ? `${dryRun ? 'Would be connected' : 'Connected'}: ${names}. "pk doctor" says what each will ask you to approve.`
      : 'No client is connected. To connect one, run "pk setup --client NAME".',
    [...notices, ...problems].map(({ message }) => message).join('\n'),
    describeSources(report),
    report.passages > 0 &&
      section(
        'What they cost in each chat today:',
        clients.map(({ name, tokens, loads }) =>
          tokens > 0
            ? `${name}: ${count(tokens, 'token')}, from ${count(loads.length, 'file')}`
            : `${name}: loads none of them`,
        ),
      ),
    section(
      `They name ${count(stale.length, 'path that no longer exists', 'paths that no longer exist')}:`,
      firstOf(
        stale.map(({ file, line, message }) => `${file}:${line}  ${message}`),
        '; "pk drift" lists all',
      ),
    ),
    describeNext(report),
  )
}

function describeSources({ sources, passages, tokens }: SetupReport): string {
  if (passages === 0) return 'Found no rules in instruction files such as AGENTS.md.'
  const largest = sources.toSorted((a, b) => b.passages - a.passages)
  return section(
    `Read ${count(passages, 'passage')} (${count(tokens, 'token')}) from ${count(sources.length, 'source')}, and copied none:`,
    firstOf(largest.map((source) => `${source.path} (${source.passages})`)),
  )
}

function describeNext({ next, passages, uncurated }: SetupReport): string {
  if (passages === 0) return 'Next, write down a first rule:\n  pk remember "<rule>"'
  if (!next) return 'Every passage is curated.'
  return `Next, curate ${count(uncurated, 'passage')}, so that each reaches an agent when it matters:\n  ${next}`
}

function firstOf(lines: string[], hint = ''): string[] {
  return lines.length > MAX_LINES
    ? [...lines.slice(0, MAX_LINES), `and ${lines.length - MAX_LINES} more${hint}`]
    : lines
}
