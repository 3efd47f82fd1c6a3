import { checkInput, parseJson } from '../../base/text/json'
import type { Context } from '../define'
import { benchmarkFile, judgeSample, summarise, type BenchmarkSummary, type SampleResult } from './benchmark'
import { MAX_PRACTICES } from './match'
import { preflightTask, type Preflight } from './preflight'

export interface Benchmark {
  mode: 'benchmark'
  projectRoot: string
  benchmarkFile: string
  k: number
  sampleCount: number
  summary: BenchmarkSummary
  samples: (SampleResult & Pick<Preflight, 'mode'>)[]
}

export async function benchmark(
  { project }: Context,
  input: { file: string; text: string; k?: number },
): Promise<Benchmark> {
  const file = checkInput(benchmarkFile, parseJson(input.text, input.file), input.file)
  const k = input.k ?? file.k
  const samples: Benchmark['samples'] = []
  for (const sample of file.samples) {
    const answer = await preflightTask(project, { task: sample.task, mostPractices: Math.max(k, MAX_PRACTICES) })
    const ranked = [...answer.matchedPractices, ...answer.recommendedOptions].map(({ id }) => id)
    const others = [...answer.matchedRules, ...answer.matchedDecisions, ...answer.related].map(({ id }) => id)
    samples.push({ ...judgeSample(sample, ranked.slice(0, k), [...ranked, ...others]), mode: answer.mode })
  }
  return {
    mode: 'benchmark',
    projectRoot: project.root,
    benchmarkFile: input.file,
    k,
    sampleCount: samples.length,
    summary: summarise(samples, file.thresholds),
    samples,
  }
}
