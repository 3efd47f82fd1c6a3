import { runWrite } from '../../src-main/subjects/changes/run-write'
import { readRulebook } from '../../src-main/subjects/rules/read-rulebook'
import { listedSources, rulebookOf } from '../../src-main/subjects/rules/rulebook'
import { planCurations } from '../../src-main/subjects/rules/save-curation'
import { noCuration, type Curation } from '../../src-main/subjects/rules/triggers'
import { scratchProject, VAULT, type Files } from '../support/projects'

/** A project whose vault holds only settings. */
export function withSources(files: Files, sources: string[] = []) {
  const scratch = scratchProject({ [`${VAULT}/settings.json`]: JSON.stringify({ sources }), ...files })
  const { project } = scratch
  const rulebook = () => project.read(() => rulebookOf(project))
  const passage = async (words: string) => {
    const found = (await rulebook()).passages.find(({ text }) => text.includes(words))
    if (!found) throw new Error(`No passage says "${words}".`)
    return found
  }
  /** Stores triggers for the passages that hold these words. */
  const curate = (wanted: Record<string, Partial<Curation>>) =>
    runWrite({ project, actor: { kind: 'person' }, now: new Date() }, async (context) => {
      const reading = readRulebook(project, await listedSources(project))
      const curations = Object.entries(wanted).map(([words, curation]): [string, Curation] => [
        reading.rulebook.passages.find(({ text }) => text.includes(words))!.id,
        { ...noCuration(), ...curation },
      ])
      await planCurations(context, reading, new Map(curations))
      return { result: {}, change: context.draft.finish('Curate') }
    })
  return { ...scratch, rulebook, passage, curate }
}
