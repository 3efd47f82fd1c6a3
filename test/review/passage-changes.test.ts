import { expect, test } from 'vitest'
import { readRulebook } from '../../src-main/subjects/rules/read-rulebook'
import { noCuration, type Curation } from '../../src-main/subjects/rules/triggers'
import { writeTriggersFile } from '../../src-main/subjects/rules/triggers-file'
import { reviewText } from '../../src-main/subjects/review/text'
import { VAULT } from '../support/projects'
import { vaultWith } from './support'

test("a branch's summary shows the force that its triggers files give and take, in the source's own words", async () => {
  const vault = vaultWith({ 'AGENTS.md': '- Never force-push.\n- Use the logger.\n- Keep names short.\n' })
  const { passages } = readRulebook(vault.project, ['AGENTS.md']).rulebook
  const curate = (...curations: Partial<Curation>[]) => {
    const entries = passages.map(({ id, fingerprint }, n) => {
      return { id, fingerprint, opening: 'Harmless', unknown: [], curation: { ...noCuration(), ...curations[n] } }
    })
    vault.write({ [`${VAULT}/triggers/AGENTS.md.triggers`]: writeTriggersFile('AGENTS.md', entries) })
  }
  const checks = [{ regex: 'console' }]
  curate({}, { strong: true, checks, approved_by: 'Li' })
  vault.commit()
  curate({ strong: true, checks, approved_by: 'Анна' }, { approved_by: 'Li' }, { always: true })

  const review = await vault.call('review', { since: 'HEAD' })
  expect(review.branch?.passages.map(({ title, effects }) => [title, ...effects.map(({ kind }) => kind)])).toEqual([
    ['AGENTS.md:1', 'strong', 'check', 'approved'],
    ['AGENTS.md:2', 'no-longer-strong', 'check-removed'],
  ])
  expect(reviewText(review)).toMatch(/Becomes a strong rule: .*Never force-push[^]*approved by Анна/)
})
