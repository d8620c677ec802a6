/** An IndexedDB database, for what is too large or too precious for a `Save`. Its faults are sentences. */

/** Something is already stored under a key that was being added. */
export class Taken extends Error {}

export class Database {
  #name;
  #version;
  #stores;
  /** @type {Promise<IDBDatabase> | null} */
  #connection = null;

  /**
   * @param {string} name Plural, and as players would say it: it appears in sentences.
   * @param {number} version Of the stores, and of all that is in them.
   * @param {string[]} stores
   */
  constructor(name, version, stores) {
    this.#name = name;
    this.#version = version;
    this.#stores = stores;
  }

  /**
   * Runs one transaction, and resolves to the result of the request that `work` returns, once it is on disk.
   * @template Result
   * @param {"readonly" | "readwrite"} mode
   * @param {(stores: Record<string, IDBObjectStore>) => IDBRequest<Result>} work
   * @returns {Promise<Result>}
   */
  async run(mode, work) {
    try {
      const database = await (this.#connection ??= this.#connect());
      const transaction = database.transaction(this.#stores, mode, { durability: "strict" });
      const ended = new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
      });
      const request = work(
        Object.fromEntries(this.#stores.map((name) => [name, transaction.objectStore(name)])),
      );
      await ended;
      return request.result;
    } catch (fault) {
      // Phones drop the connections of a page in the background, so the next try makes a new one.
      this.#disconnect();
      throw this.#explained(fault);
    }
  }

  /** @returns {Promise<IDBDatabase>} */
  #connect() {
    return new Promise((resolve, reject) => {
      const opening = indexedDB.open(`dicehall.${this.#name}`, this.#version);
      opening.onupgradeneeded = () => this.#stores.forEach((name) => opening.result.createObjectStore(name));
      opening.onerror = () => reject(opening.error);
      opening.onsuccess = () => {
        opening.result.onversionchange = opening.result.onclose = () => this.#disconnect();
        resolve(opening.result);
      };
    });
  }

  #disconnect() {
    this.#connection?.then((database) => database.close()).catch(() => {});
    this.#connection = null;
  }

  /** @param {unknown} cause */
  #explained(cause) {
    const what = this.#name;
    switch (cause instanceof DOMException && cause.name) {
      case "ConstraintError":
        return new Taken(`Another tab has changed the saved ${what}.`);
      case "QuotaExceededError":
        return new Error(`This device has no room left to save ${what}. Free some space, and try again.`);
      case "VersionError":
        return new Error(
          `The saved ${what} are from a newer Dicehall, and are left as they are. Please update.`,
        );
      default:
        return new Error(`This browser will not let Dicehall save ${what}. Allow this site to store data.`, {
          cause,
        });
    }
  }
}
