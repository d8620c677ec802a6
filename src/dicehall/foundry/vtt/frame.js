/** A Foundry window around an element of ours. */

export class Frame extends foundry.applications.api.ApplicationV2 {
  /** @override */
  static DEFAULT_OPTIONS = {
    id: "dicehall",
    classes: ["dicehall-window"],
    window: { title: "DICEHALL.Title", icon: "fa-solid fa-dice", resizable: true },
    position: { width: 920, height: 700 },
  };

  #content;
  #onClose;

  /** @param {HTMLElement} content @param {() => void} onClose */
  constructor(content, onClose) {
    super();
    this.#content = content;
    this.#onClose = onClose;
    // Foundry cannot see a field in a shadow root, so typing there would run macros and move tokens.
    content.addEventListener("keydown", (event) => event.stopPropagation());
  }

  /** Opens it, or brings it to the front. */
  async show() {
    await this.render({ force: true });
  }

  /** @override */
  async _renderHTML() {
    return this.#content;
  }

  /** @override @param {HTMLElement} result @param {HTMLElement} content */
  _replaceHTML(result, content) {
    if (result.parentElement !== content) content.replaceChildren(result);
  }

  /** @override */
  _onClose() {
    this.#onClose();
  }
}
