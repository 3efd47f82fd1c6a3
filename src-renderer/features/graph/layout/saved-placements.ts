import { withLaterPins, type Placement, type Placements } from './placement'

const STORE = 'placements'
let database: Promise<IDBDatabase> | undefined

function answerOf<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = (): void => resolve(request.result)
    request.onerror = (): void => reject(request.error ?? new Error('The browser refused to store data.'))
  })
}

/** IndexedDB, because a few large vaults would fill the local storage that settings depend on. */
async function openStore(mode: IDBTransactionMode): Promise<IDBObjectStore> {
  if (!database) {
    const request = indexedDB.open('pk-graph')
    request.onupgradeneeded = (): void => void request.result.createObjectStore(STORE)
    database = answerOf(request)
  }
  return (await database).transaction(STORE, mode).objectStore(STORE)
}

/** The ungrouped picture is under the bare root, where earlier releases kept it. */
const keyOf = (root: string, picture: keyof Placements): string => (picture === 'flat' ? root : `${root}\n${picture}`)

async function read(store: IDBObjectStore, key: string): Promise<Placement> {
  const saved = await answerOf<unknown>(store.get(key))
  return (saved instanceof Map ? saved : new Map()) as Placement
}

/** Empty if nothing was saved or storage is unavailable: the graph is then laid out anew. */
export async function loadPlacements(root: string): Promise<Placements> {
  const load = (picture: keyof Placements): Promise<Placement> =>
    openStore('readonly')
      .then((store) => read(store, keyOf(root, picture)))
      .catch((): Placement => new Map())
  const [flat, regions, local] = await Promise.all([load('flat'), load('regions'), load('local')])
  return { flat, regions, local }
}

export function savePlacement(root: string, picture: keyof Placements, placement: Placement): void {
  const key = keyOf(root, picture)
  openStore('readwrite')
    .then(async (store) => answerOf(store.put(withLaterPins(placement, await read(store, key)), key)))
    .catch((error: unknown) => console.warn('The positions of the graph could not be saved.', error))
}
