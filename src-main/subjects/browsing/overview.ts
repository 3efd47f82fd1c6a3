import type { NoteType } from '../../notes/layout'
import { countBy } from '../../notes/vault/graph-data'
import type { Context } from '../define'
import { driftedNotes } from '../drift/drifted-notes'
import { memoryState, type CurrentTask } from '../journal/state'
import type { OtherTask } from '../journal/tasks/other-tasks'
import type { LocalSession } from '../sessions/live/session-file'
import { localSessions } from '../sessions/live/sessions'
import { timelineOf, withLocalSessions, type TimelineItem } from '../sessions/timeline'

const LISTED = 5

export interface Overview {
  title: string
  summary: string | null
  counts: {
    byType: Record<string, number>
    incubating: number
    drifted: number
    broken: number
    sessions: number
  }
  task: CurrentTask | null
  otherTasks: OtherTask[]
  questions: { question: string; options: string[]; path: string; line: number }[]
  openSessions: LocalSession[]
  lastSessions: TimelineItem[]
  mostUsed: { id: string; type: NoteType; title: string; path: string; adopted: number; hits: number }[]
}

export async function overview({ project, now }: Context): Promise<Overview> {
  const { sessions: local } = await localSessions(project, now)
  const { vault } = project
  const { task, otherTasks, questions, context } = await memoryState(project, now)
  const nodes = vault.nodes()
  const unclosed = local.filter(({ state }) => state === 'unclosed')
  const sessions = withLocalSessions(timelineOf(project), unclosed)
  const used = nodes.map((node) => {
    const { adopted_count: adopted, preflight_hits: hits } = vault.usage(node)
    return { id: node.id, type: node.type, title: node.title, path: node.path, adopted, hits }
  })
  return {
    title: project.title,
    summary: vault.profile?.summary || (context?.goal ?? null),
    counts: {
      byType: countBy(nodes, (node) => node.type),
      incubating: nodes.filter((node) => node.maturity === 'incubating').length,
      drifted: (await driftedNotes(project, nodes)).size,
      broken: vault.notes().filter((note) => note.broken).length,
      sessions: sessions.length,
    },
    task,
    otherTasks,
    questions: questions
      ? questions.questions.map(({ question, options, line }) => ({
          question,
          options,
          path: questions.path,
          line,
        }))
      : [],
    openSessions: local.filter(({ state }) => state !== 'unclosed'),
    lastSessions: sessions.slice(0, LISTED),
    mostUsed: used
      .filter(({ adopted, hits }) => adopted + hits > 0)
      .sort((a, b) => b.adopted - a.adopted || b.hits - a.hits)
      .slice(0, LISTED),
  }
}
