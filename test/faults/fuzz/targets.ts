import assert from 'node:assert/strict'
import { readDiff } from '../../../src-main/base/diff/read-diff'
import { findSecrets } from '../../../src-main/base/secrets/secrets'
import { readShellLine } from '../../../src-main/base/shell/simple-commands'
import { analyse } from '../../../src-main/base/terms/terms'
import { CLIENTS, type ClientId } from '../../../src-main/clients/clients'
import { readHookEvent } from '../../../src-main/faces/hooks/payload'
import { asPayload } from '../../../src-main/faces/hooks/stdin'
import { hasExtraLinks } from '../../../src-main/notes/authoring/links-section'
import { findConflicts } from '../../../src-main/notes/conflict-markers'
import { readFrontMatter } from '../../../src-main/notes/front-matter/read'
import { findLinks, firstParagraph, readMarkdown } from '../../../src-main/notes/markdown'
import { readContext } from '../../../src-main/notes/memory/context'
import { readDecisions } from '../../../src-main/notes/memory/decisions'
import { readJournal } from '../../../src-main/notes/memory/journal'
import { readQuestions } from '../../../src-main/notes/memory/questions'
import { readTask } from '../../../src-main/notes/memory/task'
import { readNote } from '../../../src-main/notes/read-note'
import { SchemaChecker } from '../../../src-main/notes/team/checker'
import { readSchema } from '../../../src-main/notes/team/read-schema'
import { namedPaths, noteColumns } from '../../../src-main/notes/terms/note-terms'
import { readSource } from '../../../src-main/subjects/import/read-source'
import { namedPathsIn } from '../../../src-main/subjects/instructions/named-paths'
import { readPassages } from '../../../src-main/subjects/instructions/passages'
import { readTriggersFile, writeTriggersFile } from '../../../src-main/subjects/rules/triggers-file'
import { DEFAULT_VIEW } from '../../../src-main/subjects/table/view'
import { parseView, withView } from '../../../src-main/subjects/table/view-file'
import * as corpus from './corpus'
import { editsChangeOneField } from './invariants'

/**
 * Every target may throw only a `PkError`, must give places inside the text, and must read a file from Windows like
 * any other.
 */
export interface Target {
  samples: string[]
  read: (text: string) => unknown
  /** Throws when something else that this parser promises is broken. */
  check?: (text: string) => void
}

export const TARGETS: Record<string, Target> = {
  'front matter': { samples: corpus.NOTES, read: readFrontMatter, check: editsChangeOneField },
  notes: {
    samples: corpus.NOTES,
    read(text) {
      const note = readNote('.project-knowledge/rules/a.md', text)
      return [note, findConflicts(text), noteColumns(note), hasExtraLinks(note)]
    },
  },
  'links and headings': {
    samples: corpus.MARKDOWN,
    read(text) {
      const { prose, headings, wikiLinks } = readMarkdown(text)
      return [headings, findLinks(prose, wikiLinks), firstParagraph(text)]
    },
    check(text) {
      const { prose, wikiLinks } = readMarkdown(text)
      assert.equal(
        prose.replace(/\ufffc/g, (_blank, at: number) => text.charAt(at)),
        text,
      )
      for (const { target, targetSpan } of wikiLinks) assert.equal(text.slice(targetSpan.start, targetSpan.end), target)
    },
  },
  journal: {
    samples: corpus.JOURNALS,
    read: readJournal,
    check(text) {
      const { entries } = readJournal(text)
      assert.equal(new Set(entries.map(({ id }) => id)).size, entries.length, 'Two entries have one id')
      for (const [n, entry] of entries.entries()) {
        assert.equal(entry.text, text.slice(entry.start, entry.end))
        assert(entry.start >= (entries[n - 1]?.end ?? 0), 'Two entries overlap')
      }
    },
  },
  decisions: { samples: corpus.DECISIONS, read: readDecisions },
  task: { samples: corpus.TASKS, read: readTask },
  questions: { samples: corpus.QUESTIONS, read: readQuestions },
  context: { samples: corpus.CONTEXTS, read: readContext },
  'instruction files': { samples: corpus.INSTRUCTIONS, read: (text) => readSource('.cursor/rules/a.mdc', text) },
  'decision records': { samples: corpus.RECORDS, read: (text) => readSource('docs/adr/0002-a.md', text) },
  'named paths': { samples: corpus.INSTRUCTIONS, read: namedPathsIn },
  passages: {
    samples: corpus.INSTRUCTIONS,
    read: (text) => readPassages('AGENTS.md', text),
    check(text) {
      const passages = readPassages('AGENTS.md', text)
      for (const [n, { line }] of passages.entries())
        assert(line > (passages[n - 1]?.endLine ?? 0), 'Two passages overlap')
    },
  },
  'triggers files': {
    samples: corpus.TRIGGERS_FILES,
    read: readTriggersFile,
    check(text) {
      const { source, entries } = readTriggersFile(text)
      const again = readTriggersFile(writeTriggersFile(source, entries))
      assert.deepEqual(
        again.entries.map(({ curation }) => curation),
        entries.map(({ curation }) => curation),
      )
    },
  },
  schemas: {
    samples: corpus.SCHEMAS,
    read(text) {
      const { schema, problem } = readSchema('.project-knowledge/schemas/rule.json', text)
      assert(schema && !schema.text === !!problem, 'A schema is either used or one problem')
      const note = readNote('.project-knowledge/rules/a.md', '---\nid: a\ntype: rule\na: 1\nb: [c]\nx_a: b\n---\n')
      // The lines of a violation are the note's.
      return [schema, problem, new SchemaChecker([schema]).violationsOf(note).map(({ message }) => message)]
    },
  },
  views: {
    samples: corpus.VIEWS,
    read: (text) => parseView(text, 'a.json'),
    check(text) {
      const { title } = parseView(text, 'a.json')
      for (const view of [DEFAULT_VIEW, { ...DEFAULT_VIEW, columns: ['id'], group: 'a', search: '"' }]) {
        // Not through `parseView` alone, whose error would pass as a clear one.
        const saved = withView(text, 'a.json', view)
        assert.doesNotThrow(() => JSON.parse(saved))
        assert.deepEqual({ title, ...parseView(saved, 'a.json') }, { title, ...view })
      }
    },
  },
  diffs: { samples: corpus.DIFFS, read: readDiff },
  'shell lines': { samples: corpus.SHELL_LINES, read: readShellLine },
  'hook payloads': {
    samples: corpus.PAYLOADS,
    read(text) {
      const payload = asPayload(text) ?? {}
      return (Object.keys(CLIENTS) as ClientId[]).map((client) => [
        readHookEvent(client, 'prompt', payload),
        readHookEvent(client, 'edit', payload),
      ])
    },
  },
  secrets: { samples: corpus.PROSE, read: findSecrets },
  terms: { samples: corpus.PROSE, read: (text) => [analyse(text), namedPaths(text)] },
}
