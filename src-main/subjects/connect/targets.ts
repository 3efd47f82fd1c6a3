import { CLIENT_IDS, CLIENTS } from '../../clients/clients'

export const TARGETS = [...CLIENT_IDS, 'git'] as const
export type Target = (typeof TARGETS)[number]

export function nameOf(target: Target): string {
  return target === 'git' ? 'Git' : CLIENTS[target].name
}

/** Something that was left as it is, or that the user should know. */
export interface Notice {
  code:
    | 'tracked'
    | 'own-entry'
    | 'still-used'
    | 'hidden'
    | 'cut-off'
    | 'hook-skipped'
    | 'shared-hook'
    | 'generated-hook'
    | 'trust-again'
    | 'ignored'
    | 'skipped'
  file: string
  message: string
}
