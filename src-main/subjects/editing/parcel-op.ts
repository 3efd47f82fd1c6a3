import { basename } from 'node:path'
import type { Context, Planned, WriteContext } from '../define'
import { packPractice, unpackPractice, type Parcel } from './copy-practice'

export function exportPractice({ project }: Context, { id }: { id: string }): Parcel {
  return { origin: basename(project.root), notes: packPractice(project, id) }
}

export function copyPractice(context: WriteContext, parcel: Parcel): Planned<{ paths: string[] }> {
  const paths = unpackPractice(context, parcel)
  return { result: { paths }, change: context.draft.finish(`Copy a practice from ${parcel.origin}`) }
}
