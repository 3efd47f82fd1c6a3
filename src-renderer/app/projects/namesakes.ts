export interface Named {
  name: string
  folder: string
}

function parentsOf({ name, folder }: Named): string[] {
  const parts = folder.split(/[\\/]/).filter(Boolean)
  return parts.at(-1) === name ? parts.slice(0, -1) : parts
}

/** The name, and if another has it too, as much of the folder's path as tells them apart: "api (billing)". */
export function distinctName(own: Named, all: Named[]): string {
  const namesakes = all.filter(({ name, folder }) => name === own.name && folder !== own.folder).map(parentsOf)
  if (namesakes.length === 0) return own.name
  const parents = parentsOf(own)
  const ending = (parts: string[], length: number): string => parts.slice(-length).join('/')
  let length = 1
  while (length < parents.length && namesakes.some((other) => ending(other, length) === ending(parents, length)))
    length++
  return `${own.name} (${ending(parents, length) || own.folder})`
}
