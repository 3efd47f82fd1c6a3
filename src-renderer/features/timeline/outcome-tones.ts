export const OUTCOME_TONES = {
  shown: 'neutral',
  refused: 'danger',
  dismissed: 'warning',
  broken: 'warning',
  left: 'warning',
  mended: 'success',
} as const
