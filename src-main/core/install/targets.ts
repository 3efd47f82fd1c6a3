import { CLIENT_IDS } from '../agents/clients'

export const TARGETS = [...CLIENT_IDS, 'git'] as const
export type Target = (typeof TARGETS)[number]

/** Something that was left as it is, or that the user should know. The studio words each code itself. */
export interface Notice {
  code: 'tracked' | 'own-entry' | 'still-used' | 'hidden' | 'cut-off' | 'hook-skipped' | 'shared-hook'
  file: string
  message: string
}
