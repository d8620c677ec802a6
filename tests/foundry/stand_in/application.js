export class ApplicationV2 {
  element = null;

  async render({ force }) {
    if (!this.element && !force) return this;
    const result = await this._renderHTML({}, {});
    this.element ??= this.#frame();
    this._replaceHTML(result, this.element.querySelector(".window-content"), {});
    if (!this.element.isConnected) document.body.append(this.element);
    return this;
  }

  async close() {
    this.element.remove();
    this.element = null;
    this._onClose({});
  }

  #frame() {
    const { id, classes, window, position } = this.constructor.DEFAULT_OPTIONS;
    const frame = Object.assign(document.createElement("div"), { id });
    frame.classList.add("application", ...classes);
    frame.style.cssText = `width: ${position.width}px; height: ${position.height}px`;
    frame.innerHTML = `<header class="window-header">${game.i18n.localize(window.title)}
      <button aria-label="Close window">×</button></header><section class="window-content"></section>`;
    frame.querySelector("button").onclick = () => this.close();
    return frame;
  }
}
