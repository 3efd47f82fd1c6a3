import { readdirSync, readFileSync } from 'node:fs'
import { load } from 'js-yaml'
import { libraryPracticeSchema, type LibraryPractice } from '../../core/init/library'
import { checkInput } from '../../core/text/json'
import { resourcePath } from '../resources'

const FOLDER = 'seed/practices'
let library: LibraryPractice[] | undefined

export function practiceLibrary(): LibraryPractice[] {
  library ??= readdirSync(resourcePath(FOLDER))
    .filter((name) => name.endsWith('.yaml'))
    .sort()
    .map((name) => checkInput(libraryPracticeSchema, load(readFileSync(resourcePath(FOLDER, name), 'utf8')), name))
  return library
}
