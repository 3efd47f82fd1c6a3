import { z } from 'zod'
import { respellKeys } from '../../base/text/json'

const ids = z.array(z.string()).default([])
const share = z.number().min(0).max(1)

const record = <Shape extends z.ZodRawShape>(shape: Shape): z.ZodType<z.output<z.ZodObject<Shape>>> =>
  z.preprocess(respellKeys(shape), z.object(shape))

export const benchmarkFile = record({
  k: z.number().int().min(1).default(3),
  thresholds: record({
    minRecallAtK: share.default(0),
    minPrecisionAtK: share.default(0),
    maxFalsePositiveRate: share.default(1),
  }).prefault({}),
  samples: z
    .array(
      record({
        id: z.coerce.string().optional(),
        task: z.string(),
        expectedNodeIds: ids,
        allowedNodeIds: ids,
        expectedNoMatches: z.boolean().default(false),
      }),
    )
    .min(1),
})

type BenchmarkFile = z.output<typeof benchmarkFile>
type Sample = BenchmarkFile['samples'][number]

export interface SampleResult extends Sample {
  id: string
  matchedNodeIds: string[]
  recallAtK: number
  precisionAtK: number
  hitExpected: boolean
  falsePositive: boolean
  noiseCount: number
  reciprocalRank: number
  /** Every expected note is somewhere in the answer, `related` included. */
  offered: boolean
}

export type BenchmarkSummary = BenchmarkFile['thresholds'] & {
  recallAtK: number
  precisionAtK: number
  hitRate: number
  falsePositiveRate: number
  noiseRate: number
  negativeSampleCount: number
  /** These three count only samples that expect a note, which a silent ranker cannot inflate. */
  hitAtK: number
  mrr: number
  offeredRate: number
  pass: boolean
}

export function judgeSample(sample: Sample, matched: string[], offered: string[]): SampleResult {
  const { expectedNodeIds: expected, allowedNodeIds: allowed, expectedNoMatches: isNegative } = sample
  const found = expected.filter((id) => matched.includes(id)).length
  const relevant = matched.filter((id) => expected.includes(id) || allowed.includes(id)).length
  const rank = matched.findIndex((id) => expected.includes(id)) + 1
  return {
    ...sample,
    id: sample.id ?? sample.task,
    matchedNodeIds: matched,
    recallAtK: expected.length ? found / expected.length : 1,
    precisionAtK: isNegative ? Number(matched.length === 0) : relevant / Math.max(1, matched.length),
    hitExpected: isNegative ? matched.length === 0 : found === expected.length,
    falsePositive: isNegative && matched.length > 0,
    noiseCount: matched.length - relevant,
    reciprocalRank: rank ? 1 / rank : 0,
    offered: expected.every((id) => offered.includes(id)),
  }
}

export function summarise(samples: SampleResult[], thresholds: BenchmarkFile['thresholds']): BenchmarkSummary {
  const sum = (some: SampleResult[], value: (sample: SampleResult) => number | boolean): number =>
    some.reduce((total, sample) => total + Number(value(sample)), 0)
  const mean: typeof sum = (some, value) => sum(some, value) / Math.max(1, some.length)
  const negatives = samples.filter((sample) => sample.expectedNoMatches)
  const positives = samples.filter((sample) => !sample.expectedNoMatches && sample.expectedNodeIds.length > 0)
  const returned = sum(samples, (sample) => sample.matchedNodeIds.length)
  const recallAtK = mean(samples, (sample) => sample.recallAtK)
  const precisionAtK = mean(samples, (sample) => sample.precisionAtK)
  const falsePositiveRate = mean(negatives, (sample) => sample.falsePositive)
  return {
    recallAtK,
    precisionAtK,
    hitRate: mean(samples, (sample) => sample.hitExpected),
    falsePositiveRate,
    noiseRate: sum(samples, (sample) => sample.noiseCount) / Math.max(1, returned),
    negativeSampleCount: negatives.length,
    hitAtK: mean(positives, (sample) => sample.hitExpected),
    mrr: mean(positives, (sample) => sample.reciprocalRank),
    offeredRate: mean(positives, (sample) => sample.offered),
    ...thresholds,
    pass:
      recallAtK >= thresholds.minRecallAtK &&
      precisionAtK >= thresholds.minPrecisionAtK &&
      falsePositiveRate <= thresholds.maxFalsePositiveRate,
  }
}
