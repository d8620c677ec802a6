/** This device's tokens for each table. It fires "change" when another tab may have added some. */

import { Save } from "../kit/saves.js";

/** @param {any} value */
const isTokensByTable = (value) => value instanceof Object && Object.values(value).every(Array.isArray);

export class Keyring extends EventTarget {
  /** @type {Save<Record<string, string[]>>} */
  #save = new Save("tokens", 1, {}, isTokensByTable);

  constructor() {
    super();
    addEventListener("storage", () => this.dispatchEvent(new Event("change")));
  }

  /** Unlike `crypto.randomUUID`, this works over plain HTTP. */
  static newToken() {
    const bytes = crypto.getRandomValues(new Uint8Array(24));
    return btoa(String.fromCharCode(...bytes)).replaceAll("+", "-").replaceAll("/", "_");
  }

  /** @param {string} id */
  tokens(id) {
    const all = this.#save.read();
    return Object.hasOwn(all, id) ? all[id] : [];
  }

  /**
   * @param {string} id
   * @param {string[]} tokens
   */
  add(id, tokens) {
    const together = [...new Set([...this.tokens(id), ...tokens])];
    this.#save.update((all) => ({ ...all, [id]: together }));
  }

  /**
   * @param {string} id
   * @param {string} token
   */
  remove(id, token) {
    const others = this.tokens(id).filter((held) => held !== token);
    this.#save.update((all) => ({ ...all, [id]: others }));
  }
}
