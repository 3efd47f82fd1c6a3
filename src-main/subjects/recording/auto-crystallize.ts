import { isUnderPrefix } from '../../base/relative-paths'
import { maskedExcerpt, maskSecrets, maskSecretsIn } from '../../base/secrets/secrets'
import { unique } from '../../base/text/order'
import { evidencePaths } from '../../notes/evidence/evidence'
import type { Note } from '../../notes/note'
import { rankOptions } from '../../notes/vault/ranking'
import type { Vault } from '../../notes/vault/vault'
import type { Planned, WriteContext } from '../define'
import { matchTask, type NoteMatch } from '../retrieval/match'
import type { Preflight } from '../retrieval/preflight'
import { analysedPart } from '../retrieval/query'
import { rulebookOf } from '../rules/rulebook'
import { candidatePair } from './candidate-pair'
import { finishRecording, nothingRecorded, planCrystallize, TITLE_LENGTH, type Crystallized } from './crystallize'
import {
  autoCrystallizeInput,
  firstText,
  unknownKeyWarnings,
  type AutoCrystallizeInput,
  type NewNoteInput,
} from './input'
import type { RecordingContext } from './recording'
import { NO_TASK, type TaskContext } from './task-context'
import { loadTaskContext } from './task-folder'
import { findTouchedFiles, NOTHING_TOUCHED, type TouchedFiles } from './touched-files'

interface Inference extends TouchedFiles {
  preflightMode: Preflight['mode']
  taskText: string
  taskContext: TaskContext
  inferredAdoptedNodeIds: string[]
  generatedIncubatingNodeIds: string[]
}

export type AutoCrystallized = Crystallized & { auto: Inference }
export type Skipped = Omit<AutoCrystallized, 'mode'> & {
  mode: 'no-knowledge'
  skipped: true
  reason: 'project-knowledge-not-initialized'
  projectRoot: string
}

/** Preflight offers a note from 0.5. Counting it as used, with no touched file to show it, takes more. */
const SURE_WITHOUT_FILES = 0.6
const SUMMARY_LENGTH = 300

function skippedWithoutVault({ project }: RecordingContext): Skipped {
  return {
    ...nothingRecorded(project.knowledgeRoot),
    mode: 'no-knowledge',
    skipped: true,
    reason: 'project-knowledge-not-initialized',
    projectRoot: project.root,
    auto: {
      preflightMode: 'no-knowledge',
      ...NOTHING_TOUCHED,
      taskText: '',
      taskContext: NO_TASK,
      inferredAdoptedNodeIds: [],
      generatedIncubatingNodeIds: [],
    },
  }
}

/** Fills in what the input leaves out, from the task folder, git and a preflight, and then plans as crystallize does. */
async function planAutoCrystallize(context: RecordingContext, input: AutoCrystallizeInput): Promise<AutoCrystallized> {
  const { project } = context
  const found = loadTaskContext(project.root, input)
  const task = await maskSecretsIn(found ?? NO_TASK)
  const described = {
    taskText: await maskSecrets([input.taskText?.trim(), task.taskText].filter(Boolean).join('\n\n')),
    topic: firstText(input.topic, task.topic),
    title: firstText(input.title, task.title),
    decisionSummary: firstText(input.decisionSummary, task.decisionSummary),
  }
  const text = unique(Object.values(described).filter(Boolean)).join(' ')
  const touched = await findTouchedFiles(project, input, task)
  const { matches } = matchTask(project, await rulebookOf(project), { task: text })
  const practices = matches.filter((match) => match.kind === 'note').filter(({ note }) => note.type === 'practice')

  const turnedDown = (input.rejectedNodeIds ?? []).map((id) => project.vault.nodeOnceNamed(id))
  const inferred = input.adoptedNodeIds
    ? []
    : unique(practices.flatMap((match) => adoptionsFrom(project.vault, match, touched.touchedFiles, turnedDown)))
  const isUncovered = practices.length === 0 && touched.touchedFiles.length > 0
  const result = await planCrystallize(
    context,
    {
      ...input,
      ...described,
      touchedFiles: touched.evidenceSource === 'explicit' ? input.touchedFiles : touched.touchedFiles,
      adoptedNodeIds: input.adoptedNodeIds ?? inferred,
      incubatingNodes: input.incubatingNodes ?? (isUncovered ? await pairFor(described, text, touched) : []),
    },
    // What is inferred changes with the vault, and this very recording changes the vault.
    { inferred, evidenceIsInferred: !input.incubatingNodes, source: [input, task.taskText] },
  )
  if (!found && firstText(input.taskId)) result.warnings.push(`taskId: "${input.taskId ?? ''}" has no task folder.`)
  return {
    ...result,
    auto: {
      preflightMode: matches.length ? 'knowledge-hit' : 'needs-project-scan',
      ...touched,
      taskText: text,
      taskContext: task,
      inferredAdoptedNodeIds: result.adoptedNodeIds,
      generatedIncubatingNodeIds: result.incubatingNodeIds,
    },
  }
}

function adoptionsFrom(vault: Vault, match: NoteMatch, files: string[], turnedDown: (Note | undefined)[]): string[] {
  const { note: practice, confidence, reasons } = match
  const [option] = rankOptions(vault, practice).pool
  if (!option || turnedDown.includes(option) || turnedDown.includes(practice)) return []
  const cites = (note: Note): boolean =>
    evidencePaths(note.source_evidence).some((cited) => files.some((file) => isUnderPrefix(file, cited)))
  // A task that reads most like a rival option is no sign that the recommended one was used.
  const isAboutRival = reasons[0]?.startsWith('option:') && reasons[0] !== `option:${option.id}`
  if (!cites(option) && (isAboutRival || (confidence < SURE_WITHOUT_FILES && !cites(practice)))) return []
  // A new practice earns its promotion together with its option.
  return practice.maturity === 'incubating' ? [option.id, practice.id] : [option.id]
}

async function pairFor(
  {
    title,
    topic,
    taskText,
    decisionSummary,
  }: Pick<AutoCrystallizeInput, 'title' | 'topic' | 'taskText' | 'decisionSummary'>,
  text: string,
  { touchedFiles: files }: TouchedFiles,
): Promise<NewNoteInput[]> {
  const name = firstText(title, topic, taskText, decisionSummary)
  if (!name) return []
  return candidatePair({
    title: await maskedExcerpt(name, TITLE_LENGTH),
    summary: decisionSummary ?? (await maskedExcerpt(firstText(taskText) ?? name, SUMMARY_LENGTH)),
    text: await maskSecrets(analysedPart(text)),
    files,
  })
}

export async function autoCrystallize(
  context: WriteContext,
  input: AutoCrystallizeInput,
): Promise<Planned<AutoCrystallized | Skipped>> {
  const { project, draft } = context
  if (!project.layout.vault) return { result: skippedWithoutVault(context), change: draft.finish('Record nothing') }
  const result = await planAutoCrystallize(context, input)
  result.warnings.push(...unknownKeyWarnings(input, autoCrystallizeInput()))
  return { result, change: finishRecording(draft, 'pk:crystallize', result) }
}
