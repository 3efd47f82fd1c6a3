import type { Result } from '../base/errors'
import type { OperationName } from '../operations/table'
import type { OperationCall } from './contract'

type Answer = Promise<Result<string>>

/** What the page asks first, in the order in which it can show it. */
const FIRST_QUESTIONS: OperationName[] = ['overview', 'outline', 'noteTypes', 'sources', 'lint']
/** These answers also depend on the clock and on code, which no watcher follows. */
const KEPT_MS = 10_000

/** The first answers about one project, worked out while the page that will ask for them is still loading. */
export class EarlyAnswers {
  private readonly answers = new Map<string, Answer>()

  constructor(
    readonly projectId: string,
    ask: (call: OperationCall) => Answer,
  ) {
    for (const name of FIRST_QUESTIONS) {
      const answer = ask({ projectId, name, input: {} })
      answer.catch(() => this.answers.delete(name))
      this.answers.set(name, answer)
    }
    setTimeout(() => this.answers.clear(), KEPT_MS).unref()
  }

  /** Each is given out once. */
  take({ projectId, name, input }: OperationCall): Answer | undefined {
    if (projectId !== this.projectId || JSON.stringify(input) !== '{}') return undefined
    const answer = this.answers.get(name)
    this.answers.delete(name)
    return answer
  }
}
