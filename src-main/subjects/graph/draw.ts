import { statSync } from 'node:fs'
import { unlessRefused } from '../../base/errors'
import { resolveInside } from '../../base/files/paths'
import { unlessUnreadable } from '../../base/files/unreadable'
import type { Vault } from '../../notes/vault/vault'
import type { Project } from '../../project/project'
import type { Context } from '../define'
import { driftedNotes } from '../drift/drifted-notes'
import { followedRulebook } from '../rules/followed-rulebook'
import { offeredPassages } from '../rules/offered'
import { passageNamed, rulebookOf, type Rulebook } from '../rules/rulebook'
import { buildDrawing } from './build-drawing'
import { detailsOf, type NodeDetails } from './details'
import { neighbourhood, withLayers, type Drawing, type Layer } from './drawing'
import { governing } from './governing'
import type { PathKind } from './structure'

/** A project has a new vault or rulebook after any change to either. */
const drawings = new WeakMap<Vault, { rulebook: Rulebook; whole: Drawing }>()
const MAX_LOCAL_NODES = 150

function kindAt(root: string, path: string): PathKind | undefined {
  const stats = unlessUnreadable(() => unlessRefused(() => statSync(resolveInside(root, path))))
  return stats && (stats.isDirectory() ? 'folder' : 'file')
}

async function wholeDrawing(project: Project): Promise<Drawing> {
  const rulebook = await followedRulebook(project)
  const { vault, index, root } = project
  const kept = drawings.get(vault)
  if (kept?.rulebook === rulebook) return kept.whole
  const whole = buildDrawing(
    vault,
    { decisions: index.documents('decision'), journal: index.documents('journal') },
    { passages: rulebook.passages, offered: offeredPassages(rulebook), kindAt: (path) => kindAt(root, path) },
  )
  drawings.set(vault, { rulebook, whole })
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

export async function drawing({ project }: Context, { layers }: { layers: Layer[] }): Promise<Drawing> {
  return withDrift(project, withLayers(await wholeDrawing(project), layers))
}

export async function localDrawing(
  { project }: Context,
  { id, depth, layers }: { id: string; depth: number; layers: Layer[] },
): Promise<Drawing & { centreId: string; omitted: number }> {
  const layered = withLayers(await wholeDrawing(project), layers, id)
  return withDrift(project, { ...neighbourhood(layered, id, depth, MAX_LOCAL_NODES), centreId: id })
}

export async function nodeDetails({ project }: Context, { id }: { id: string }): Promise<NodeDetails> {
  const [, path] = /^(?:folder|file):(.+)$/.exec(id) ?? []
  if (path) return { id, summary: '', options: [], governing: await governing(project, path) }
  const passage = project.vault.note(id) ? undefined : passageNamed(await rulebookOf(project), id)
  if (passage) return { id, summary: [passage.leadIn, passage.text].join('\n').trim(), options: [] }
  const [decision] = project.index.documents('decision', id)
  const [entry] = project.index.documents('journal', id)
  const details = detailsOf(project.vault, id)
  return { ...details, summary: details.summary || (decision?.decision ?? entry?.done ?? '') }
}
