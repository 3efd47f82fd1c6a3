import type { Workspace } from './support'

export function note(type: string, id: string, title: string, body = '') {
  return `---\nid: ${id}\ntype: ${type}\ntitle: ${title}\n---\n\n${body}\n`
}

/** A vault with a profile and one rule, plus any `files`, which are relative to the vault. */
export function smallProject(workspace: Workspace, name: string, files: Record<string, string> = {}) {
  const vault = {
    'project-profile.md': note('project_profile', 'project-profile', `About ${name}`),
    'rules/rule-own.md': note('rule', 'rule-own', `Rule of ${name}`),
    ...files,
  }
  return workspace.write(
    name,
    Object.fromEntries(Object.entries(vault).map(([path, text]) => [`.project-knowledge/${path}`, text])),
  )
}
