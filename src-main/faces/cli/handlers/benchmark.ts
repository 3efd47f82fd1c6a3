import { resolve } from 'node:path'
import { count, paragraphs, section } from '../../../base/text/words'
import { numberFlag } from '../arguments'
import type { Invocation, Outcome } from '../command'
import { readInputText } from '../input-file'

export async function benchmark(invocation: Invocation): Promise<Outcome> {
  const [file = ''] = invocation.args
  const json = await invocation.call('benchmark', {
    file: file === '-' ? file : resolve(file),
    text: await readInputText(file),
    k: numberFlag(invocation, 'k'),
  })
  const { k, summary } = json
  const figures = {
    [`hit@${k}`]: summary.hitAtK,
    MRR: summary.mrr,
    offered: summary.offeredRate,
    'false positives': summary.falsePositiveRate,
    noise: summary.noiseRate,
    [`recall (at least ${summary.minRecallAtK})`]: summary.recallAtK,
    [`precision (at least ${summary.minPrecisionAtK})`]: summary.precisionAtK,
  }
  const text = (): string =>
    paragraphs(
      section(
        'Missed',
        json.samples
          .filter(({ hitExpected }) => !hitExpected)
          .map(({ id, matchedNodeIds }) => `${id}  got ${matchedNodeIds.join(', ') || 'nothing'}`),
      ),
      section(
        count(json.sampleCount, 'sample'),
        Object.entries(figures).map(([name, value]) => `${value.toFixed(2)}  ${name}`),
      ),
      summary.pass ? 'Passed.' : 'Failed: recall, precision or false positives are outside the thresholds in the file.',
    )
  return { json, text, failed: !summary.pass }
}
