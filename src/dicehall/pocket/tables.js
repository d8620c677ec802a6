/** The app's tables, each stored as its numbered batches of events. */

/** @import { Batch, TableEvent } from "../web/hosts/python-calls.js" */
import { Database } from "../web/kit/database.js";

/** The history has a finished game by then. Its table stays that long for a rematch. */
const FINISHED_KEPT_MS = 30 * 24 * 60 * 60 * 1000;

const database = new Database("games", 1, ["batches", "finished"]);

/**
 * Rejects with `Taken` if another tab has stored that batch, which is why a game cannot fork.
 * @param {string} id
 * @param {number} place How many batches come before it.
 * @param {Batch} batch
 */
export async function storeBatch(id, place, batch) {
  const events = batch.map(({ event }) => event);
  await database.run("readwrite", ({ batches, finished }) => {
    finished.delete(id);
    return batches.add(events, [id, place]);
  });
}

/** @param {string} id @returns {Promise<TableEvent[][]>} */
export async function readBatches(id) {
  const stored = await database.run("readonly", ({ batches }) => batches.getAll(batchesOf(id)));
  if (stored.length === 0) throw new Error("This device has no such game.");
  return stored;
}

/**
 * The next batch takes the mark off again.
 * @param {string} id
 * @param {number} count How many batches the table had when it was seen to be over.
 */
export async function markFinished(id, count) {
  await database.run("readwrite", ({ batches, finished }) => {
    const later = batches.count([id, count]);
    later.onsuccess = () => later.result === 0 && finished.put(Date.now(), id);
    return later;
  });
}

/** @param {string} id */
export async function deleteTable(id) {
  await database.run("readwrite", ({ batches, finished }) => {
    finished.delete(id);
    return batches.delete(batchesOf(id));
  });
}

export async function clearOldTables() {
  await database.run("readwrite", ({ batches, finished }) => {
    const walk = finished.openCursor();
    walk.onsuccess = () => {
      const table = walk.result;
      if (table && Date.now() - table.value > FINISHED_KEPT_MS) {
        batches.delete(batchesOf(String(table.key)));
        table.delete();
      }
      table?.continue();
    };
    return walk;
  });
}

/** @param {string} id */
function batchesOf(id) {
  return IDBKeyRange.bound([id, 0], [id, Infinity]);
}
