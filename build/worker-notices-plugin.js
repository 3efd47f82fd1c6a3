import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

const PACKAGE_FOLDER = /^[^\0]*\/node_modules\/((?:@[^/]+\/)?[^/]+)/
const NOTICE = /^(?:licen[cs]e|third.party.notices)/i

/**
 * Vite's list of licences leaves out what only a worker holds, such as Mermaid. This writes one for each worker.
 *
 * @returns {import('vite').Plugin}
 */
export function workerNotices() {
  return {
    name: 'pk-worker-notices',

    generateBundle(_, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk')
      /** @type {Map<string, string>} */
      const packages = new Map()
      for (const id of chunks.flatMap(({ moduleIds }) => moduleIds)) {
        const [folder, name] = PACKAGE_FOLDER.exec(id.replaceAll('\\', '/')) ?? []
        if (folder && name) packages.set(name, folder)
      }
      const sections = [...packages].flatMap(([name, folder]) =>
        readdirSync(folder)
          .filter((file) => NOTICE.test(file))
          .map((file) => `## ${name}\n\n${readFileSync(join(folder, file), 'utf8').trim()}\n`),
      )
      const fileName = `THIRD-PARTY-LICENSES-${chunks.find(({ isEntry }) => isEntry)?.name}.md`
      if (sections.length > 0) this.emitFile({ type: 'asset', fileName, source: sections.sort().join('\n') })
    },
  }
}
