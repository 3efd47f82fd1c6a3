import { note, profile, scratchProject, VAULT, type Files } from '../support/projects'

export const FETCH = { pattern: 'fetch($$$ARGS)', language: 'typescript', message: 'Call the shared client.' }

export const rule = (checks, fields = {}, id = 'r') => note('rule', id, { summary: 'One client.', checks, ...fields })

/** A rule whose `checks` stand exactly as typed, from line 4. */
export const typedRule = (yaml: string) => ({
  [`${VAULT}/rules/r.md`]: `---\nid: r\ntype: rule\n${yaml}\n---\n\nBody\n`,
})

export function projectWith(...files: Files[]) {
  const scratch = scratchProject(Object.assign(profile(), ...files))
  return {
    ...scratch,
    places: async (input = {}) =>
      (await scratch.call('check', input)).violations.map(({ path, line }) => `${path}:${line}`),
    lint: async () => (await scratch.call('lint')).issues.filter(({ code }) => code.startsWith('check-')),
  }
}
