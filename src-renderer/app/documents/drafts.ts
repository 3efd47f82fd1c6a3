/** Text that is not on disk yet, with the version of the file that it was made from. */
export interface Draft {
  root: string
  path: string
  text: string
  base: string
  revision: string | null
}

const STORE = 'drafts'
let database: Promise<IDBDatabase> | undefined

function answerTo<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result)
    request.onerror = () => reject(request.error ?? new Error('The browser storage refused the request.'))
  })
}

/**
 * IndexedDB, because localStorage reaches the disk seconds late and a crash would take the text with it. Not the
 * project's folder, because a draft matters most when that cannot be written.
 */
async function drafts(mode: IDBTransactionMode): Promise<IDBObjectStore> {
  if (!database) {
    const request = indexedDB.open('pk-editor')
    request.onupgradeneeded = () => request.result.createObjectStore(STORE, { keyPath: ['root', 'path'] })
    database = answerTo(request)
  }
  return (await database).transaction(STORE, mode).objectStore(STORE)
}

export async function keepDraft(draft: Draft): Promise<void> {
  await answerTo((await drafts('readwrite')).put(draft))
}

export async function dropDraft(root: string, path: string): Promise<void> {
  await answerTo((await drafts('readwrite')).delete([root, path]))
}

export async function findDraft(root: string, path: string): Promise<Draft | undefined> {
  return (await answerTo((await drafts('readonly')).get([root, path]))) as Draft | undefined
}

export async function allDrafts(): Promise<Draft[]> {
  return (await answerTo((await drafts('readonly')).getAll())) as Draft[]
}
