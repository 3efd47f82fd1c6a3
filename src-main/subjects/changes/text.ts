import { section } from '../../base/text/words'
import type { Written } from '../define'

export function describeUndo({ change }: Written): string {
  return section(change?.title ?? '', change?.files.map(({ action, path }) => `${action} ${path}`) ?? [])
}
