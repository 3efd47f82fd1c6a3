// A regular expression tries one way through a glob after another, and a few stars make billions of ways. Here each
// part of the glob moves all possible positions in the path at once, so the cost is bounded by glob length × path length.

/** Bit n is set when the glob so far can have taken the path's first n characters. */
type Positions = bigint
type Step = (from: Positions, path: Subject) => Positions

/** A path, prepared once for every glob that is tried on it. */
interface Subject {
  text: string
  slashes: Positions
  /** Every character but a slash. */
  letters: Positions
  end: Positions
}

/** What has a meaning beside `*`, `?` and braces. The rest is plain text. */
export interface Syntax {
  classes: boolean
  /** `@(a|b)`, `(a|b)`, `?(a)`, `+(a)`, `*(a)` and `!(a)`. */
  groups: boolean
}

/** A group that repeats or negates runs once for each position, so these may hold this many characters in all. */
const MAX_LOOPED = 200

const NAMED_CLASSES: Record<string, string> = {
  alnum: 'a-z0-9',
  alpha: 'a-z',
  digit: '0-9',
  lower: 'a-z',
  upper: 'a-z',
  space: '\\s',
  word: '\\w',
  xdigit: 'a-f0-9',
}
const CLASS = /\[(\^?\]?(?:\[:[a-z]+:\]|[^\]/[]|\[(?!:[a-z]+:\]))*)\]/y

const bit = (index: number): Positions => 1n << BigInt(index)

function occurrences(text: string, part: string): Positions {
  let found = 0n
  for (let at = text.indexOf(part); at >= 0; at = text.indexOf(part, at + 1)) found |= bit(at)
  return found
}

let latest: Subject | undefined

function subjectOf(text: string): Subject {
  if (latest?.text === text) return latest
  const [slashes, end] = [occurrences(text, '/'), bit(text.length)]
  return (latest = { text, slashes, end, letters: (end - 1n) ^ slashes })
}

const literal =
  (part: string): Step =>
  (from, { text }) =>
    (from & occurrences(text, part)) << BigInt(part.length)
const anyLetter: Step = (from, { letters }) => (from & letters) << 1n
/** The addition carries each position to the end of its name. */
const star: Step = (from, { letters }) => from | (((from & letters) + letters) ^ letters)
const anything: Step = (from, { end }) => (from | -from) & (end * 2n - 1n)
const anyFolders: Step = (from, path) => from | ((anything(from, path) & path.slashes) << 1n)
const itselfOrBelow: Step = (from, path) => from | anything((from & path.slashes) << 1n, path)

const sequence =
  (steps: Step[]): Step =>
  (from, path) => {
    let reached = from
    for (const step of steps) if (!(reached = step(reached, path))) break
    return reached
  }
const either =
  (steps: Step[]): Step =>
  (from, path) =>
    steps.reduce((reached, step) => reached | step(from, path), 0n)

function repeated(step: Step): Step {
  return (from, path) => {
    let reached = 0n
    for (let fresh = step(from, path); fresh; fresh = step(fresh, path) & ~reached) reached |= fresh
    return reached
  }
}

function anyNameBut(step: Step): Step {
  return (from, path) => {
    let reached = 0n
    for (let left = from; left; left &= left - 1n) reached |= star(left & -left, path) & ~step(left & -left, path)
    return reached
  }
}

function oneOf(members: string): Step {
  const source = members.replace(/\[:([a-z]+):\]/g, (all, name: string) =>
    Object.hasOwn(NAMED_CLASSES, name) ? (NAMED_CLASSES[name] ?? all) : all,
  )
  let member: RegExp
  try {
    member = new RegExp(`[${source.replaceAll(']', '\\]')}]`, 'g')
  } catch {
    // Such as `[user-id]`, whose range runs backwards. It can only be a folder's name.
    return () => 0n
  }
  return (from, { text, letters }) => {
    let found = 0n
    for (const { index } of text.matchAll(member)) found |= bit(index)
    return (from & found & letters) << 1n
  }
}

/** Where each bracket closes and where its choices part, under the place at which it opens. */
function dividersOf(glob: string, { groups }: Syntax): Map<number, number[]> {
  const dividers = new Map<number, number[]>()
  const open: { at: number; isBrace: boolean; cuts: number[] }[] = []
  for (const { 0: mark, index } of glob.matchAll(groups ? /[{},()|]/g : /[{},]/g)) {
    const inner = open.at(-1)
    if (mark === '{' || mark === '(') open.push({ at: index, isBrace: mark === '{', cuts: [] })
    else if (inner && (inner.isBrace ? ',}' : '|)').includes(mark)) {
      inner.cuts.push(index)
      if (mark === ',' || mark === '|') continue
      dividers.set(inner.at, inner.cuts)
      open.pop()
    }
  }
  return dividers
}

/** A test of whole paths, or why the glob is refused. Braces are never expanded. */
export function compileGlob(glob: string, syntax: Syntax): ((path: string) => boolean) | string {
  const dividers = dividersOf(glob, syntax)
  let looped = 0

  function choices(opener: number, cuts: number[], inLoop: boolean): Step {
    return either(cuts.map((cut, n) => read((cuts[n - 1] ?? opener) + 1, cut, inLoop)))
  }

  function group(mark: string, opener: number, cuts: number[], inLoop: boolean): Step {
    const loops = '+*!'.includes(mark)
    if (loops) looped += inLoop ? Infinity : (cuts.at(-1) ?? opener) - opener
    const body = choices(opener, cuts, inLoop || loops)
    if (mark === '!') return anyNameBut(body)
    const some = loops ? repeated(body) : body
    return '?*'.includes(mark) ? either([sequence([]), some]) : some
  }

  /** The wildcard that starts here, and where it ends. */
  function wildcardAt(at: number, start: number, end: number, inLoop: boolean): [Step, number] | undefined {
    const mark = glob.charAt(at)
    const marked = '@?+*!'.includes(mark) && glob[at + 1] === '(' ? dividers.get(at + 1) : undefined
    if (marked) return [group(mark, at + 1, marked, inLoop), (marked.at(-1) ?? at) + 1]
    const cuts = dividers.get(at)
    const after = (cuts?.at(-1) ?? at) + 1
    if (cuts && cuts.length > 1) return [choices(at, cuts, inLoop), after]
    if (cuts && /^\{\w\.\.\w\}$/.test(glob.slice(at, after)))
      return [oneOf([glob[at + 1], glob[at + 4]].sort().join('-')), after]
    if (mark === '?') return [anyLetter, at + 1]
    if (at + 3 === end && glob.startsWith('/**', at) && glob[at - 1] !== '*') return [itselfOrBelow, end]
    if (mark === '*') {
      const isGlobstar = glob[at + 1] === '*' && (at === start || glob[at - 1] === '/')
      if (isGlobstar && at + 2 === end) return [anything, end]
      return isGlobstar && glob[at + 2] === '/' ? [anyFolders, at + 3] : [star, at + 1]
    }
    CLASS.lastIndex = at
    const [whole, members] = (syntax.classes && CLASS.exec(glob)) || []
    if (!whole || !members || at + whole.length > end) return undefined
    return [either([oneOf(members), literal(whole)]), at + whole.length]
  }

  function read(start: number, end: number, inLoop: boolean): Step {
    const steps: Step[] = []
    let textStart = start
    for (let at = start; at < end;) {
      const [step, after = at + 1] = wildcardAt(at, start, end, inLoop) ?? []
      if (step) {
        if (textStart < at) steps.push(literal(glob.slice(textStart, at)))
        steps.push(step)
        textStart = after
      }
      at = after
    }
    if (textStart < end) steps.push(literal(glob.slice(textStart, end)))
    return sequence(steps)
  }

  const whole = read(0, glob.length, false)
  if (looped > MAX_LOOPED) return `its +(…), *(…) and !(…) are nested, or hold over ${MAX_LOOPED} characters`
  return (text) => {
    const path = subjectOf(text)
    return (whole(1n, path) & path.end) !== 0n
  }
}
