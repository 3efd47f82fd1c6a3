import { excerpt } from '../../base/text/excerpt'
import { isLayer, type Drawing, type DrawnNode, type Relation } from './drawing'
import { folderNode } from './structure'

interface Branch {
  node: DrawnNode
  children: Branch[]
}

/** About how many groups the eye takes in at once. */
const DOZEN = 12
const MAX_SUBGROUPS = 20
/** Of one type, in one group. */
const MAX_LOOSE = 30
/** A folder with this share of everything gives up its larger parts, as `packages/` does in a monorepo. */
const DOMINANT = 0.4
const LARGE_PART = 0.025
const NAME_LENGTH = 24
const OF_PRACTICE: Relation[] = ['has_option', 'governed_by', 'applies_to', 'limited_by', 'applies_rule_to']

const folderOf = (path: string): string => path.slice(0, Math.max(0, path.lastIndexOf('/')))
const isGroup = ({ children }: Branch): boolean => children.length > 0
const byName = new Intl.Collator('en', { numeric: true })

function scaffold(id: string, { type }: DrawnNode, title: string, children: Branch[]): Branch {
  return { node: { id: `group:${id}`, type, title, path: '', scaffold: true }, children }
}

/** Layers weigh nothing, so that sessions and files do not decide the regions. */
function weightOf({ node, children }: Branch): number {
  return children.reduce((sum, child) => sum + weightOf(child), node.scaffold || isLayer(node.type) ? 0 : 1)
}

/**
 * Puts every node in a tree that follows the repository: a passage in its section and source, and a note with its
 * practice in the folder that it governs or cites. Whatever has no such place is grouped by its type.
 */
export function withGroups(drawing: Drawing): Drawing {
  const top = withLargeParts(divided('', rooted(drawing).map(tidied)))
  const nodes = [...drawing.nodes]
  const places = new Map(nodes.map((node, place) => [node, place]))
  const parents = nodes.map(() => -1)
  const enter = ({ node, children }: Branch, parent: number): void => {
    const place = places.get(node) ?? nodes.push(node) - 1
    parents[place] = parent
    for (const child of children) enter(child, place)
  }
  for (const branch of top) enter(branch, -1)
  return { ...drawing, nodes, parents }
}

function rooted({ nodes, edges }: Drawing): Branch[] {
  const branches = nodes.map((node): Branch => ({ node, children: [] }))
  const loose = new Set(branches)
  const move = (branch: Branch, into: Branch): void => void (loose.delete(branch) && into.children.push(branch))
  const anchors = new Map<Branch, DrawnNode>()
  const ties: [practice: Branch, member: Branch][] = []
  for (const [source, target, relation] of edges) {
    const [from, to] = [branches[source], branches[target]]
    if (!from || !to) continue
    if (relation === 'contains') move(to, from)
    else if (relation === 'governs_path' || relation === 'cites') anchors.set(from, anchors.get(from) ?? to.node)
    else if (OF_PRACTICE.includes(relation)) ties.push(relation === 'applies_rule_to' ? [to, from] : [from, to])
  }

  const clusters = new Map<Branch, Branch>()
  // A note that several practices share goes to the one that is about the same code.
  for (const isStrict of [true, false]) {
    for (const [practice, member] of ties) {
      if (practice.node.type !== 'practice' || member.node.type === 'practice' || !loose.has(member)) continue
      const anchor = anchors.get(member)
      if (!(member.node.type === 'option' || (isStrict ? anchor === anchors.get(practice) : !anchor))) continue
      let cluster = clusters.get(practice)
      if (!cluster) {
        clusters.set(practice, (cluster = scaffold(practice.node.id, practice.node, practice.node.title, [])))
        move(practice, cluster)
        loose.add(cluster)
      }
      move(member, cluster)
      const home = anchors.get(cluster) ?? anchors.get(practice) ?? anchor
      if (home) anchors.set(cluster, home)
    }
  }

  const folders = new Map(branches.filter(({ node }) => node.type === 'folder').map((one) => [one.node.path, one]))
  // A folder that is added on the way is visited too, and so finds its own.
  for (const branch of loose) {
    const { type, path } = branch.node
    const anchor = type === 'project_profile' ? undefined : anchors.get(branch)
    const anchored = anchor?.type === 'folder' ? anchor.path : folderOf(anchor?.path ?? '')
    const home = ['folder', 'source', 'file'].includes(type) ? folderOf(path) : anchored
    if (!home) continue
    let folder = folders.get(home)
    if (!folder) {
      folders.set(home, (folder = { node: { ...folderNode(home), scaffold: true }, children: [] }))
      loose.add(folder)
    }
    move(branch, folder)
  }
  return [...loose]
}

/** A folder that only leads to one other folder or group is passed over. */
function tidied({ node, children }: Branch): Branch {
  const inner = divided(node.id, children.map(tidied))
  const [only] = inner
  return node.scaffold && inner.length === 1 && only && (isGroup(only) || only.node.type === 'folder')
    ? only
    : { node, children: inner }
}

/** Where a group has too many members of a type, they form groups of their own. */
function divided(id: string, members: Branch[]): Branch[] {
  if (id && members.length <= DOZEN) return members
  const kinds = Map.groupBy(members, (member) => `${isGroup(member) ? 'groups' : 'nodes'} ${member.node.type}`)
  return [...kinds].flatMap(([kind, same]) => {
    const [first] = same
    if (!first) return []
    const { node } = first
    const key = `${id}/${kind}`
    const parts = inRanges(key, same, isGroup(first) ? MAX_SUBGROUPS : MAX_LOOSE)
    const isPlace = ['folder', 'source', 'section'].includes(node.type)
    const isCrowd = id ? kinds.size > 1 && !isGroup(first) && same.length > DOZEN : same.length > 1
    return isCrowd && !isPlace ? [scaffold(key, node, '', parts)] : parts
  })
}

/** Runs of neighbours by name or date, like the volumes of a dictionary. A source keeps its own order. */
function inRanges(id: string, members: Branch[], most: number): Branch[] {
  if (members.length <= most) return members
  const nameOf = ({ node }: Branch): string =>
    (isLayer(node.type) ? /\d{4}-\d\d-\d\d/.exec(node.id)?.[0] : undefined) ?? node.title
  const isOrdered = members.some(({ node }) => node.type === 'passage' || node.type === 'section')
  const sorted = isOrdered ? members : members.toSorted((a, b) => byName.compare(nameOf(a), nameOf(b)))
  const count = Math.min(DOZEN, Math.ceil(sorted.length / (members.some(isGroup) ? 4 : MAX_SUBGROUPS)))
  const runs = Map.groupBy(sorted, (_, place) => Math.floor((place * count) / sorted.length))
  return [...runs].flatMap(([n, run]) => {
    const [first, last] = [run[0], run.at(-1)]
    if (!first || !last) return []
    const isFolder = first.node.type === 'folder'
    const ends = isFolder
      ? [first.node.path, last.node.path.slice(last.node.path.lastIndexOf('/') + 1)]
      : [first, last].map((end) => excerpt(nameOf(end), NAME_LENGTH))
    return scaffold(`${id}/${n}`, first.node, ends.join(' – '), inRanges(`${id}/${n}`, run, most))
  })
}

/** Brings the larger parts of a dominant folder to the top, until there are about a dozen regions. */
function withLargeParts(top: Branch[]): Branch[] {
  const total = top.reduce((sum, branch) => sum + weightOf(branch), 0)
  const isRegion = (branch: Branch): boolean => isGroup(branch) && weightOf(branch) >= LARGE_PART * total
  const dominant = top.find(
    (branch) => weightOf(branch) > DOMINANT * total && branch.children.filter(isRegion).length > 1,
  )
  // Only a path says where it is from, once it stands alone.
  if (dominant?.node.type !== 'folder' || top.filter(isRegion).length >= DOZEN) return top
  const rest = { node: dominant.node, children: dominant.children.filter((child) => !isRegion(child)) }
  const kept = isGroup(rest) || !rest.node.scaffold ? [rest] : []
  return withLargeParts([
    ...top.filter((branch) => branch !== dominant),
    ...dominant.children.filter(isRegion),
    ...kept,
  ])
}
