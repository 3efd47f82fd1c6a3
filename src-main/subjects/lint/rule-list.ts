import type { LintRule } from './rule'
import { DRIFT_RULES } from './rules/drift'
import * as evidence from './rules/evidence'
import { invalidGlob } from './rules/globs'
import { sourceChanged } from './rules/imports'
import * as links from './rules/links'
import * as pages from './rules/pages'
import * as recommendations from './rules/recommendations'
import * as relations from './rules/relations'
import { STALENESS_RULES } from './rules/staleness'
import { USEFULNESS_RULES } from './rules/usefulness'

/** In the order of the output: stage after stage, and within a stage note by note. */
export const STAGES: LintRule[][] = [
  [evidence.noEvidence],
  [evidence.volatileEvidence],
  [evidence.missingEvidencePath],
  [recommendations.optionWithoutPractice],
  [recommendations.emptyPool],
  [recommendations.promotionCandidate],
  [recommendations.evictionCandidate],
  [relations.possibleDuplicate],
  [
    pages.badId,
    pages.wrongDirectory,
    pages.typeWithoutSchema,
    pages.badTitle,
    pages.missingSummary,
    pages.missingSummarySection,
    pages.thinPage,
    pages.oversizedPage,
    pages.orphan,
    pages.noKeywords,
    pages.noSessionRef,
    pages.noDecisionReason,
    evidence.recordWithoutReason,
    links.brokenWikiLink,
  ],
  STALENESS_RULES,
  DRIFT_RULES,
  USEFULNESS_RULES,
  [sourceChanged],
  [relations.conflictingRules],
  [recommendations.supersededButListed],
  [relations.sharedScope],
  [
    relations.duplicateId,
    relations.danglingRelation,
    relations.wrongRelationType,
    links.brokenFileLink,
    links.missingHeading,
    evidence.missingSymbol,
    recommendations.wrongBreakdown,
    recommendations.scoreOutOfRange,
    pages.emptyBody,
    invalidGlob,
  ],
]

/** Raised while a file is read, or about the project as a whole. */
const OTHER_CODES = [
  'syntax-error',
  'missing-front-matter',
  'missing-field',
  'invalid-field',
  'invalid-date',
  'duplicate-key',
  'conflict-marker',
  'secret',
  'not-utf8',
  'limit-exceeded',
  'unreadable-file',
  'skipped-path',
  'missing-profile',
  'unknown-lint-code',
  'unknown-policy-key',
  'newer-format',
  'schema-invalid',
  'schema-violation',
  'check-invalid',
  'check-matches-no-file',
  'source-unreadable',
  'triggers-invalid',
  'triggers-orphaned',
  'memory-conflict-marker',
  'memory-unclosed-block',
  'memory-missing-date',
  'memory-invalid-date',
  'memory-ambiguous-date',
  'memory-missing-field',
  'memory-unknown-status',
  'memory-unknown-decision',
  'memory-missing-file',
  'memory-stale-marker',
  'memory-stale-context',
  'memory-long-journal',
  'memory-long-task',
  'memory-unknown-pending',
  'memory-broken-link',
]

export const LINT_CODES: readonly string[] = [...STAGES.flat().map(({ code }) => code), ...OTHER_CODES]
