import { readdirSync, readFileSync } from 'node:fs'
import { load } from 'js-yaml'
import { resourcePath } from '../../base/resources'
import { checkInput } from '../../base/text/json'
import { detectorsOf, libraryPracticeSchema, type Detector, type LibraryPractice } from './detectors'

const FOLDER = 'seed/practices'
let library: LibraryPractice[] | undefined
let hinting: Detector[] | undefined

function readPractices(isWanted: (text: string) => boolean): LibraryPractice[] {
  return readdirSync(resourcePath(FOLDER))
    .filter((name) => name.endsWith('.yaml'))
    .sort()
    .flatMap((name) => {
      const text = readFileSync(resourcePath(FOLDER, name), 'utf8')
      return isWanted(text) ? [checkInput(libraryPracticeSchema, load(text), name)] : []
    })
}

export function practiceLibrary(): LibraryPractice[] {
  return (library ??= readPractices(() => true))
}

/** A preflight that misses waits for these, so the files that have none are not parsed. */
export function hintDetectors(): Detector[] {
  return (hinting ??= readPractices((text) => text.includes('hint'))
    .flatMap(detectorsOf)
    .filter(({ hint }) => hint))
}
