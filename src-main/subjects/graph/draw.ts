import type { Vault } from '../../notes/vault/vault'
import type { Project } from '../../project/project'
import type { Context } from '../define'
import { driftedNotes } from '../drift/drifted-notes'
import { buildDrawing } from './build-drawing'
import { detailsOf, type NodeDetails } from './details'
import { neighbourhood, withLayers, type Drawing, type Layer } from './drawing'

/** A project has a new vault after any change, so an entry is never out of date. */
const drawings = new WeakMap<Vault, Drawing>()
const MAX_LOCAL_NODES = 150

function wholeDrawing({ vault, index }: Project): Drawing {
  const whole =
    drawings.get(vault) ??
    buildDrawing(vault, { decisions: index.documents('decision'), journal: index.documents('journal') })
  drawings.set(vault, whole)
  return whole
}

/** Not kept with the drawing, because code changes without the vault. */
async function withDrift<T extends Drawing>(project: Project, drawn: T): Promise<T> {
  const drifted = await driftedNotes(
    project,
    drawn.nodes.map(({ id }) => project.vault.node(id)),
  )
  return { ...drawn, nodes: drawn.nodes.map((node) => (drifted.has(node.id) ? { ...node, drifted: true } : node)) }
}

export function drawing({ project }: Context, { layers }: { layers: Layer[] }): Promise<Drawing> {
  return withDrift(project, withLayers(wholeDrawing(project), layers))
}

export function localDrawing(
  { project }: Context,
  { id, depth, layers }: { id: string; depth: number; layers: Layer[] },
): Promise<Drawing & { centreId: string; omitted: number }> {
  const layered = withLayers(wholeDrawing(project), layers, id)
  return withDrift(project, { ...neighbourhood(layered, id, depth, MAX_LOCAL_NODES), centreId: id })
}

export function nodeDetails({ project }: Context, { id }: { id: string }): NodeDetails {
  const [decision] = project.index.documents('decision', id)
  const [entry] = project.index.documents('journal', id)
  const details = detailsOf(project.vault, id)
  return { ...details, summary: details.summary || (decision?.decision ?? entry?.done ?? '') }
}
