import { PkError } from '../../../base/errors'
import { paragraphs } from '../../../base/text/words'
import type { Output } from '../../../operations/table'
import { nameOf, TARGETS, type Target } from '../../../subjects/connect/targets'
import type { Invocation, Outcome } from '../command'

export async function install(invocation: Invocation): Promise<Outcome> {
  const { personal, stage } = invocation.flags
  const target = targetOf(invocation)
  const answer = await invocation.call('install', { target, personal: !!personal, stage: !!stage })
  const isPartial = answer.notices.some(({ code }) => code === 'hook-skipped' || code === 'tracked')
  const state = `${nameOf(target)} is ${isPartial ? 'partly ' : ''}connected.`
  const next = target === 'git' ? '' : ' Run "pk doctor" to test it and see what awaits your approval.'
  const outcome = outcomeOf(
    answer,
    'Sets',
    `${state}${next}\nRemove with: pk uninstall ${target}`,
    `${state} Nothing changed.`,
  )
  return { ...outcome, failed: answer.notices.some(({ code }) => code === 'hook-skipped') }
}

export async function uninstall(invocation: Invocation): Promise<Outcome> {
  const target = targetOf(invocation)
  const answer = await invocation.call('uninstall', { target, personal: !!invocation.flags.personal })
  return outcomeOf(answer, 'Removes', `${nameOf(target)} is disconnected.`, 'There is nothing to remove.')
}

export function targetOf({ args: [word] }: Invocation): Target {
  const target = TARGETS.find((name) => name === word?.toLowerCase())
  if (!target) throw new PkError('usage', `"${word ?? ''}" is not one of ${TARGETS.join(', ')}.`)
  return target
}

function outcomeOf(answer: Output<'install'>, settingVerb: string, done: string, unchanged: string): Outcome {
  // The change set's own diff and undo leave out git's files.
  const { target, files, diff, gitSettings, notices, dryRun } = answer
  const text = (): string =>
    paragraphs(
      diff.trimEnd(),
      gitSettings.map((key) => `${settingVerb} ${key} in this clone's git configuration.`).join('\n'),
      notices.map(({ message }) => message).join('\n'),
      files.length + gitSettings.length === 0 ? unchanged : !dryRun && done,
    )
  return { json: { target, files, diff, gitSettings, notices, dryRun }, text }
}
