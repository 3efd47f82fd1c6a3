import { paragraphs, section } from '../../base/text/words'
import type { Written } from '../define'
import type { Check } from './doctor/check'
import type { SetupOutput } from './install'
import { nameOf } from './targets'

type Setup = SetupOutput & Written

function describeSetup(answer: Setup, settingVerb: string, done: string, unchanged: string): string {
  const { files, diff, gitSettings, notices, dryRun } = answer
  return paragraphs(
    diff.trimEnd(),
    gitSettings.map((key) => `${settingVerb} ${key} in this clone's git configuration.`).join('\n'),
    notices.map(({ message }) => message).join('\n'),
    files.length + gitSettings.length === 0 ? unchanged : !dryRun && done,
  )
}

export function describeInstall(answer: Setup): string {
  const { target } = answer
  const isPartial = answer.notices.some(({ code }) => code === 'hook-skipped' || code === 'tracked')
  const state = `${nameOf(target)} is ${isPartial ? 'partly ' : ''}connected.`
  const next = target === 'git' ? '' : ' Run "pk doctor" to test it and see what awaits your approval.'
  return describeSetup(
    answer,
    'Sets',
    `${state}${next}\nRemove with: pk uninstall ${target}`,
    `${state} Nothing changed.`,
  )
}

export function describeUninstall(answer: Setup): string {
  return describeSetup(answer, 'Removes', `${nameOf(answer.target)} is disconnected.`, 'There is nothing to remove.')
}

export function describeDoctor(json: { checks: Check[] }): string {
  const sections = [...Map.groupBy(json.checks, ({ target }) => target)].map(([target, checks]) =>
    section(
      target ? nameOf(target) : 'pk',
      checks.map(({ status, message }) => `${status.padEnd(7)}  ${message}`),
    ),
  )
  return paragraphs(...sections)
}
