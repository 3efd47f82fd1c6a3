import { basename } from 'node:path'
import { packPractice, unpackPractice, type Parcel } from '../../../engine/authoring/copy-practice'
import type { Context, Planned, WriteContext } from '../../define'

export function exportPractice({ project }: Context, { id }: { id: string }): Parcel {
  return { origin: basename(project.root), notes: packPractice(project, id) }
}

export function copyPractice(context: WriteContext, parcel: Parcel): Planned<{ paths: string[] }> {
  const paths = unpackPractice(context, parcel)
  return { result: { paths }, change: context.draft.finish(`Copy a practice from ${parcel.origin}`) }
}
