import type { Draft } from './host'

/** Without a draft, it drops one. */
interface Update {
  key: [root: string, path: string]
  draft?: Draft
}

const STORE = 'drafts'
const LAST_WORDS = 'pk.editor.last-words'
let database: Promise<IDBDatabase> | undefined
/** The newest update of each draft, until the database has it. */
const underWay = new Map<string, Update>()

function answerTo<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result)
    request.onerror = () => reject(request.error ?? new Error('The browser storage refused the request.'))
  })
}

function write(opened: IDBDatabase, updates: Update[]): Promise<void> {
  const transaction = opened.transaction(STORE, 'readwrite')
  const store = transaction.objectStore(STORE)
  for (const { key, draft } of updates) {
    if (draft) store.put(draft)
    else store.delete(key)
  }
  transaction.commit()
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve()
    transaction.onabort = () => reject(transaction.error ?? new Error('The browser storage refused the request.'))
  })
}

function lastWords(): Update[] {
  return JSON.parse(localStorage.getItem(LAST_WORDS) ?? '[]') as Update[]
}

/**
 * IndexedDB, because localStorage reaches the disk seconds late and a crash would take the text with it. Not the
 * project's folder, because a draft matters most when that cannot be written.
 */
async function openDatabase(): Promise<IDBDatabase> {
  const request = indexedDB.open('pk-editor')
  request.onupgradeneeded = () => request.result.createObjectStore(STORE, { keyPath: ['root', 'path'] })
  const opened = await answerTo(request)
  await write(opened, lastWords())
  localStorage.removeItem(LAST_WORDS)
  return opened
}

async function drafts(): Promise<IDBObjectStore> {
  return (await (database ??= openDatabase())).transaction(STORE).objectStore(STORE)
}

async function update(change: Update): Promise<void> {
  const name = JSON.stringify(change.key)
  underWay.set(name, change)
  await write(await (database ??= openDatabase()), [change])
  if (underWay.get(name) === change) underWay.delete(name)
}

/** A page that goes away abandons its transactions. Only localStorage can still be written, for the next page to find. */
export function rescueDrafts(): void {
  if (underWay.size > 0) localStorage.setItem(LAST_WORDS, JSON.stringify([...lastWords(), ...underWay.values()]))
}

export function keepDraft(draft: Draft): Promise<void> {
  return update({ key: [draft.root, draft.path], draft })
}

export function dropDraft(root: string, path: string): Promise<void> {
  return update({ key: [root, path] })
}

export async function findDraft(root: string, path: string): Promise<Draft | undefined> {
  return (await answerTo((await drafts()).get([root, path]))) as Draft | undefined
}

export async function allDrafts(): Promise<Draft[]> {
  return (await answerTo((await drafts()).getAll())) as Draft[]
}
