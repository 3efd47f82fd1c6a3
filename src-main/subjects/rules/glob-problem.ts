import { globFault } from '../../base/globs'

const SHOWN_LENGTH = 80

/** What to tell the author of a path pattern that is refused. */
export function globProblem(pattern: string): string | undefined {
  const fault = globFault(pattern)
  const shown = pattern.length > SHOWN_LENGTH ? `${pattern.slice(0, SHOWN_LENGTH)}…` : pattern
  return fault && `The pattern "${shown}" covers nothing, because ${fault}.`
}
