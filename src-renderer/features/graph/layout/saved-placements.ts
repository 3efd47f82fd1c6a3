import type { Placement } from './placement'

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

/** Empty if nothing was saved or storage is unavailable: the graph is then laid out anew. */
export async function loadPlacement(key: string): Promise<Placement> {
  const saved: unknown = await openStore('readonly')
    .then((store) => answerOf<unknown>(store.get(key)))
    .catch(() => undefined)
  return (saved instanceof Map ? saved : new Map()) as Placement
}

export function savePlacement(key: string, placement: Placement): void {
  openStore('readwrite')
    .then((store) => answerOf(store.put(placement, key)))
    .catch((error: unknown) => console.warn('The positions of the graph could not be saved.', error))
}
