import { writeFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { PkError } from '../../../base/errors'
import { projectPath, realPathSoFar } from '../../../base/files/paths'
import { isUnderPrefix } from '../../../base/relative-paths'
import { count, paragraphs, section } from '../../../base/text/words'
import { knowledgeFolders } from '../../../notes/layout'
import { FORMATS } from '../../../subjects/bundle/candidate'
import { clientFlag, listFlag, numberFlag, textFlag } from '../arguments'
import type { Invocation, Outcome } from '../command'

export async function bundle(invocation: Invocation): Promise<Outcome> {
  const asked = textFlag(invocation, 'format') ?? 'md'
  const format = FORMATS.find((known) => known === asked)
  if (!format) throw new PkError('usage', `--format takes ${FORMATS.join(', ')}, not "${asked}".`)
  const json = await invocation.call('bundle', {
    task: invocation.args.join(' '),
    files: listFlag(invocation, 'file'),
    budget: numberFlag(invocation, 'budget'),
    format,
    client: clientFlag(invocation),
    pin: listFlag(invocation, 'pin'),
    drop: listFlag(invocation, 'drop'),
    withCode: !!invocation.flags.withCode,
  })
  const out = textFlag(invocation, 'out')
  if (out === undefined) {
    if (!json.text && !invocation.flags.json) {
      const isTooSmall = json.omitted.some(({ code }) => code === 'budget')
      process.stderr.write(
        isTooSmall ? `pk: No note fits in ${count(json.budget, 'token')}.\n` : 'pk: No note applies.\n',
      )
    }
    return { json, text: () => json.text }
  }

  await save(invocation, resolve(out), json.text)
  const text = (): string =>
    paragraphs(
      `Wrote ${out}: ${json.size} of ${count(json.budget, 'token')}.`,
      section(
        'In',
        json.included.map(({ id, form, size, reason }) => `${id} (${form}, ${size})  ${reason}`),
      ),
      section(
        'Out',
        json.omitted.map(({ id, reason }) => `${id}  ${reason}`),
      ),
    )
  return { json, text }
}

async function save(invocation: Invocation, file: string, text: string): Promise<void> {
  const { root, layout } = await invocation.project()
  const path = projectPath(root, realPathSoFar(file) ?? file)
  if (knowledgeFolders(layout).some((folder) => isUnderPrefix(path, folder))) {
    throw new PkError(
      'usage',
      `${path} is among the project's notes, where a bundle could replace one. Save it elsewhere.`,
    )
  }
  writeFileSync(file, text)
}
