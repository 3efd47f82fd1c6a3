import { note, profile, scratchProject, VAULT, type Files } from '../support/projects'

const NOW = new Date('2026-06-01T12:00:00Z')
export const BODY = '## Summary\n\nWhat the team does here, said at some length.\n\n## Why\n\nIt was measured.'

/** A note about which lint has nothing to say, until `fields` or `body` spoil it. */
export function sound(type, id, fields = {}, body = BODY) {
  const own = { option: { practice: 'p', session_refs: ['s'] }, rule: { last_verified_at: '2026-05-01' } }[type]
  const usual = { summary: `About ${id}.`, keywords: [`word${id}`], source_evidence: ['src/a.ts'] }
  return note(type, id, { ...usual, ...own, ...fields }, body)
}

export const textOf = (files: Files) => Object.values(files)[0] as string
export const at = (path: string, content: Files | string | Uint8Array): Files => ({
  [`${VAULT}/${path}`]: typeof content === 'string' || content instanceof Uint8Array ? content : textOf(content),
})
export const json = (path: string, value: unknown) => at(path, JSON.stringify(value, null, 2))

/** A clean vault with the practice `p` and its option `o`, and these files on top. */
export function vaultWith(...more: Files[]) {
  const base = { 'src/a.ts': '', ...profile(), ...sound('practice', 'p'), ...sound('option', 'o') }
  const scratch = scratchProject(Object.assign(base, ...more))
  const lint = () => scratch.call('lint', {}, { now: NOW })
  return {
    ...scratch,
    lint,
    issues: async (code?: string) => (await lint()).issues.filter((issue) => issue.code === (code ?? issue.code)),
    check: async (path: string, text: string) => (await scratch.call('checkNote', { path, text }, { now: NOW })).issues,
  }
}
