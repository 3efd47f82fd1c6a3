import type { Layer } from '../../../src-main/subjects/graph/drawing'
import { NO_FILTER, type Filter } from './filter'

/** What the user has chosen to see. */
export interface ViewState extends Filter {
  layers: Layer[]
  /** Of the local graph, while one is shown. */
  centreId?: string
  depth: number
  listed: boolean
}

export const FIRST_VIEW: ViewState = { ...NO_FILTER, layers: ['decision'], depth: 1, listed: false }
