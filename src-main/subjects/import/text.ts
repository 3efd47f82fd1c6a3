import { count, paragraphs, section } from '../../base/text/words'
import { CLIENTS } from '../../clients/clients'
import type { Written } from '../define'
import type { ClientCost, ImportItem, ImportReport } from './plan'
import type { Skipped } from './sources'

const MAX_PLACES = 20

const NOTHING_FOUND =
  'Found nothing to import. pk reads AGENTS.md, CLAUDE.md, GEMINI.md, Copilot and Cursor rules, a memory-bank folder and decision records.'

function itemLine({ number, type, title, state, picked, note, options, retired }: ImportItem): string {
  const remarks = [
    options > 1 && count(options, 'option'),
    retired && 'no longer in force',
    state === 'changed' && `reworded since ${note ?? ''}`,
  ].filter(Boolean)
  return `[${picked ? 'x' : ' '}] ${String(number).padStart(3)}  ${type}  ${title}${remarks.length ? ` (${remarks.join('; ')})` : ''}`
}

function listing({ items }: ImportReport): string[] {
  const open = Map.groupBy(
    items.filter(({ state }) => state !== 'imported'),
    ({ source }) => source,
  )
  return [...open].map(([source, own]) => section(source, own.map(itemLine)))
}

/** Each reason is given once, above its places. */
function skippedText({ skipped }: ImportReport): string {
  const groups = [...Map.groupBy(skipped, ({ reason }) => reason)].flatMap(([reason, own]) => {
    const places = own.map(placeOfSkipped)
    if (places.length === 1) return `${places.join('')}: ${reason}`
    const more = places.length - MAX_PLACES
    const shown = [...places.slice(0, MAX_PLACES), ...(more > 0 ? [`and ${more} more, which --json lists`] : [])]
    return [reason, ...shown.map((place) => `  ${place}`)]
  })
  return section('Skipped', groups)
}

export function placeOfSkipped({ path, line, lines }: Skipped): string {
  const at = lines?.map(([first, last]) => (first === last ? first : `${first}-${last}`)).join(', ') ?? line
  return at ? `${path}:${at}` : path
}

function costText(costs: ClientCost[]): string {
  return section(
    'Loaded in every session',
    costs.map(({ client, tokens, files }) => {
      return `${CLIENTS[client].name}: ${count(tokens, 'token')} (${files.map(({ path }) => path).join(', ')})`
    }),
  )
}

function nothingText({ items }: ImportReport): string {
  if (items.length === 0) return NOTHING_FOUND
  const reworded = items.filter(({ state }) => state === 'changed').length
  return `Nothing new to import.${reworded ? ` Use --pick for the ${count(reworded, 'reworded passage')}.` : ''}`
}

type CostedReport = ImportReport & { alwaysLoaded: ClientCost[] }

export function describeImportPreview(json: CostedReport): string {
  const known = json.items.filter(({ state }) => state === 'imported').length
  return paragraphs(
    ...listing(json),
    skippedText(json),
    costText(json.alwaysLoaded),
    known > 0 && `Already in the vault: ${known}.`,
    json.nodes.length === 0
      ? nothingText(json)
      : `Nothing was written. --apply creates ${json.createsVault ? 'the vault and ' : ''}${count(json.nodes.length, 'note')} for review; choose with --pick 1,4-7 or --skip FILE.`,
  )
}

export function describeImport(json: CostedReport & Written & { relinked: string[] }): string {
  return paragraphs(
    json.nodes.length === 0
      ? nothingText(json)
      : `${json.dryRun ? 'Would import' : 'Imported'} ${count(json.nodes.length, 'note')}${json.createsVault ? ' into a new vault' : ''}. "pk review" lists them until you decide.`,
    json.relinked.length > 0 && `Found the source of ${count(json.relinked.length, 'note')} in another file.`,
    skippedText(json),
    costText(json.alwaysLoaded),
  )
}
