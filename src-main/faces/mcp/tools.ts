import { z } from 'zod'
import { count, paragraphs, section } from '../../base/text/words'
import { issuesByFile } from '../../notes/issue-text'
import { NOTE_FIELDS } from '../../notes/schema'
import type { OperationName, Output } from '../../operations/table'
import { describeShown } from '../../subjects/browsing/text'
import { entryInput } from '../../subjects/curate/entry'
import { describeBatch, describeCurated } from '../../subjects/curate/text'
import { describeTotals } from '../../subjects/lint/text'
import { describeRemembered } from '../../subjects/remember/text'
import { describePreflight, describeSearch, describeWhy } from '../../subjects/retrieval/text'
import { describeEnd } from '../../subjects/sessions/text'
import type { Offer } from './schema'

/** How one operation looks to a model. Its input, its checks and whether it writes come from the operation table. */
export interface Tool<Answer = object> {
  operation: OperationName
  /** Says when to call it, which the operation's summary does not. */
  description: string
  offer: Offer
  /** Its form in the default list. A tool without one is listed only on request. */
  short?: { description?: string; offer?: Offer; paged?: boolean }
  /** The shape of the inputs that the operation lets through, for its handler to check. */
  checkedLater?(): z.ZodType
  /** Inputs that the model cannot set. */
  fixed?: object
  /** The input that takes the session's id. */
  sessionKey?: string
  paged?: boolean
  /** Claude Code sends the model only the names of the other tools, until it asks. */
  alwaysLoad?: boolean
  /** Answers in its place when the call leaves out this input. */
  without?: { input: string; tool: Tool }
  text(answer: Answer): string
}

function tool<Name extends OperationName>(definition: Tool<Output<Name>> & { operation: Name }): Tool {
  // A tool is only ever given its own operation's answer, which one list of all tools cannot express.
  return definition as Tool
}

/** Leaves room for JSON's escapes within one page. */
const BRIEF_BUDGET = 8500

const NEW_NOTE: Offer = {
  type: '',
  title: '',
  summary: '',
  why: true,
  keywords: 'Words that a later task would use.',
  practice: "An option's practice, by id or title.",
  source_evidence: ['', { path: '', symbol: '', reason: '' }],
}

function describeRecommended({ matchedPractices, recommendedOptions }: Output<'preflight'>): string {
  const options = recommendedOptions.filter(({ id }) => matchedPractices.some((one) => one.recommended_option === id))
  return section(
    'Recommended options',
    options.map(({ id, summary }) => `${id}: ${summary.replace(/\s+/g, ' ')}`),
  )
}

export const TOOLS: Record<string, Tool> = {
  brief: tool({
    operation: 'brief',
    description: 'The task, next step and last sessions. Call first, unless given a brief.',
    offer: {},
    fixed: { budget: BRIEF_BUDGET },
    sessionKey: 'id',
    text: ({ brief }) => brief,
  }),
  preflight: tool({
    operation: 'preflight',
    description: 'The rules and decisions for a task. Call before you plan or change code.',
    offer: { task: true, files: '', diff: '', command: '' },
    short: { offer: { task: '', files: '' } },
    paged: true,
    alwaysLoad: true,
    text: (answer) =>
      paragraphs(
        describePreflight(answer),
        describeRecommended(answer),
        answer.mode === 'needs-project-scan' &&
          section('Files that may show how it is done', [...new Set(answer.evidenceHints.map(({ path }) => path))]),
        answer.mode === 'knowledge-hit' && 'The show tool gives any of these whole.',
      ),
  }),
  search: tool({
    operation: 'search',
    description: 'Full-text search of notes, decisions and the journal.',
    offer: { query: '', limit: '' },
    paged: true,
    text: describeSearch,
  }),
  show: tool({
    operation: 'show',
    description: 'Read one note, decision or journal entry whole.',
    offer: { id: '' },
    short: { description: 'Read one note whole.' },
    paged: true,
    text: describeShown,
  }),
  why: tool({
    operation: 'why',
    description: 'What concerns a file or folder. Call before changing code that looks odd.',
    offer: { path: '', limit: '' },
    paged: true,
    text: describeWhy,
  }),
  bundle: tool({
    operation: 'bundle',
    description: 'The notes for a task, whole. With no task, an index.',
    offer: { task: '', files: '', budget: 'Tokens.' },
    fixed: { unit: 'tokens' },
    paged: true,
    text: ({ text }) => text || 'No note fits this task and budget.',
  }),
  note: tool({
    operation: 'sessionNote',
    description: 'Save a finished step, so that it survives a crash.',
    offer: { text: '' },
    short: { description: 'Save a finished step.' },
    sessionKey: 'id',
    text: ({ sessionId, noteCount }) => `Saved. ${sessionId} has ${count(noteCount, 'note')}.`,
  }),
  record: tool({
    operation: 'sessionEnd',
    description:
      'End this session: write its journal entry, and propose notes for a person to review. Call when work that ' +
      'decided something or is unfinished stops. Record reasons, rejected options and traps, not what the code shows.',
    offer: {
      title: '',
      request: '',
      done: true,
      verified: true,
      notDone: '',
      next: '',
      decisions: ['', { title: '', decision: true, alternatives: '' }],
      task: ['', { status: '', goal: '' }],
      questions: 'Open questions to add.',
      touchedFiles: '',
      adoptedNodeIds: true,
      rejectedNodeIds: true,
      incubatingNodes: ['', NEW_NOTE],
      stableUpdates: ['Edits of any field of notes.', { id: '', summary: '' }],
    },
    short: {
      description: 'Call before you stop, if the work decided something or is unfinished.',
      offer: {
        title: '',
        done: '',
        next: '',
        decisions: ['', { title: '', decision: '' }],
        adoptedNodeIds: '',
        incubatingNodes: ['Proposed notes.', { type: '', title: '', summary: '' }],
      },
    },
    sessionKey: 'sessionId',
    alwaysLoad: true,
    text: (ended) =>
      paragraphs(
        describeEnd(ended),
        !ended.alreadyRecorded && !ended.journalPath && !ended.sessionPath && 'There was nothing to record.',
      ),
  }),
  remember: tool({
    operation: 'remember',
    description:
      'Call when the user corrects you in a way that outlasts this task. Saves a rule, shown at its paths, code or commands.',
    offer: {
      text: '',
      why: '',
      paths: '',
      code: '',
      commands: '',
      strong: '',
      checks: '{regex} or {command}',
      examples: ['', { bad: '', good: '' }],
    },
    short: {
      description: 'Save a lasting correction from the user as a rule, shown at its paths, code or commands.',
      offer: { text: '', why: '', paths: '', code: '', commands: '' },
    },
    checkedLater: () => z.object({ checks: NOTE_FIELDS.checks.schema }),
    alwaysLoad: true,
    text: (answer) =>
      describeRemembered(answer, {
        curate: 'call the curate tool with',
        anyway: 'pass anyway: true',
        conflict: 'conflictsWith',
      }),
  }),
  curate: tool({
    operation: 'curate',
    description: 'Write triggers for rules, if asked. Call bare for instructions.',
    offer: { entries: '' },
    short: {},
    checkedLater: () => z.object({ entries: z.array(entryInput) }),
    text: describeCurated,
    without: {
      input: 'entries',
      tool: tool({
        operation: 'curateBatch',
        description: '',
        offer: {},
        paged: true,
        text: (batch) => describeBatch(batch, 'Call this tool with the "entries".', (id) => `after: "${id}"`),
      }),
    },
    paged: true,
  }),
  lint: tool({
    operation: 'lint',
    description: 'Problems in the notes. Call after editing them by hand.',
    offer: {},
    paged: true,
    text: (report) => {
      const errors = report.issues.filter(({ severity }) => severity === 'error')
      const others = report.issues.filter(({ severity }) => severity !== 'error')
      return paragraphs(describeTotals(report), issuesByFile(errors), issuesByFile(others))
    },
  }),
}
