import type { Command } from '../command'
import { operationCommand } from '../operation-command'
import type * as Texts from '../../../subjects/import/text'

const texts = (): Promise<typeof Texts> => import('../../../subjects/import/text')

/** A comma inside a glob's braces separates nothing. */
const splitAtCommas = (values?: string[]): string[] | undefined =>
  values?.flatMap((value) => value.split(/,(?![^{]*\})/))

export const importCommands: Command[] = [
  operationCommand({
    name: 'import',
    summary: 'Bring in the rules of instruction files, and decision records; previews unless --apply',
    example: 'pk import --pick 1,4-7,docs/adr --apply',
    writes: true,
    operation: 'importPreview',
    flags: [
      { syntax: '--apply', help: 'create the notes' },
      { input: 'pick', value: 'items' },
      { input: 'skip', value: 'items' },
    ],
    async run(invocation, { pick, skip }) {
      const choice = { pick: splitAtCommas(pick), skip: splitAtCommas(skip) }
      const preview = await invocation.call('importPreview', choice)
      if (!invocation.flags.apply)
        return { json: preview, text: async () => (await texts()).describeImportPreview(preview) }
      const json = { ...(await invocation.call('import', choice)), alwaysLoaded: preview.alwaysLoaded }
      return { json, text: async () => (await texts()).describeImport(json) }
    },
  }),
]
