import type { DrawnNode } from '../../../../src-main/subjects/graph/drawing'
import { typeStyle } from '../../../ui/node-types'

/** Gives a token's value in the theme that was in force when the palette was read. */
export type Palette = (token: `--${string}`) => string

export function readPalette(): Palette {
  const style = getComputedStyle(document.documentElement)
  const values = new Map<string, string>()
  return (token) => {
    const value = values.get(token) ?? style.getPropertyValue(token).trim()
    values.set(token, value)
    return value
  }
}

export function colourOf(node: Pick<DrawnNode, 'type' | 'retired' | 'unoffered'>, palette: Palette): string {
  return palette(node.retired || node.unoffered ? '--border-strong' : typeStyle(node.type).token)
}
