import picomatch from 'picomatch/posix'
import { normalisePath } from '../../base/relative-paths'
import type { Check } from '../../notes/schema'

type PathTest = (path: string) => boolean

/** Whether `paths` and `except` let a check look at a file. No `paths` means every file. */
export function scopeOf({ paths = [], except = [] }: Check): PathTest {
  const isNegated = (glob: string): boolean => glob.startsWith('!')
  const included = paths.filter((glob) => !isNegated(glob)).map(globTest)
  const excluded = [...except, ...paths.filter(isNegated).map((glob) => glob.slice(1))].map(globTest)
  return (path) =>
    (included.length === 0 || included.some((test) => test(path))) && !excluded.some((test) => test(path))
}

/** A folder stands for all that is in it, and `*.ts` for that kind of file at any depth, as in `.gitignore`. */
function globTest(written: string): PathTest {
  const glob = normalisePath(written).replace(/^\//, '').replace(/\/$/, '').normalize('NFC')
  if (glob === '' || glob === '.') return () => true
  const atAnyDepth = glob.includes('*') && !written.includes('/')
  // Parentheses name route groups in several frameworks, and are never a regular expression here.
  const pattern = (atAnyDepth ? `**/${glob}` : glob).replace(/[()|]/g, '\\$&')
  const patterns = glob.endsWith('*') ? [pattern] : [pattern, `${pattern}/**`]
  const matches = picomatch(patterns, { dot: true, noextglob: true, nonegate: true })
  return (path) => matches(path.normalize('NFC'))
}
