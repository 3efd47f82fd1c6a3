// The least that any freshness check can do: start Node, then list and stat every file of a folder.
import { readdirSync, statSync } from 'node:fs'

function walk(folder) {
  let bytes = 0
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const path = `${folder}/${entry.name}`
    bytes += entry.isDirectory() ? walk(path) : statSync(path).size
  }
  return bytes
}

console.log(walk(process.argv[2]))
