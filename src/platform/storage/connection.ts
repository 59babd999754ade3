// The page's connection to IndexedDB, which is opened again when the browser has closed it.
import { createStore, type UseStore } from 'idb-keyval';

/** Why the database did not answer. Only `away` is worth trying again unprompted. */
export type Fault = 'full' | 'forbidden' | 'away';

/** Connects when it is first used. */
function connect(): UseStore {
  return createStore('voltmaze', 'records');
}

let connection = connect();
let everOpened = false;

/** Storage counts as forbidden only if this page has never reached it. */
export function faultOf(error: unknown): Fault {
  const name = (error as Error | null)?.name;
  if (name === 'QuotaExceededError') return 'full';
  const refused = name === 'SecurityError' || !globalThis.indexedDB;
  return refused && !everOpened ? 'forbidden' : 'away';
}

/** Replaces a connection that failed, unless another transaction has done so already. */
function reconnect(failed: UseStore): void {
  if (failed !== connection) return;
  connection = connect();
  failed('readonly', (store) => store.transaction.db.close()).catch(() => {});
}

/** Runs one transaction, and once more on a new connection if it fails: iOS closes one with no event. */
export async function transact<Result>(
  mode: IDBTransactionMode,
  work: (store: IDBObjectStore) => Promise<Result>,
): Promise<Result> {
  const used = connection;
  try {
    return await used(mode, (store) => ((everOpened = true), work(store)));
  } catch (error) {
    if (faultOf(error) !== 'away') throw error;
    reconnect(used);
    return connection(mode, work);
  }
}
