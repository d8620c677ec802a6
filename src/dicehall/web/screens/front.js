/** The front page. */

/** @import { App } from "../app.js" */
/** @import { Catalog, GameId } from "../protocol.js" */
import { asset, h, render } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { muteButton } from "../kit/sound.js";
import { named } from "../kit/words.js";
import { rulesName } from "../rules/rule-book.js";
import { openRules } from "../rules/rules-sheet.js";
import { frontSections } from "../slots.js";
import { lastRules, quickSetup } from "./choices.js";
import { latestUnfinished } from "./unfinished.js";

export class FrontScreen extends HTMLElement {
  #app;
  #starting = false;
  #corner = h("div", { class: "corner" });

  /** @param {App} app */
  constructor(app) {
    super();
    this.#app = app;
  }

  connectedCallback() {
    this.#drawCorner();
    const sign = h(
      "div",
      { class: "sign" },
      candle(),
      h("h1", {}, h("img", { src: asset("art/wordmark.svg"), alt: "Dicehall" })),
      candle(),
    );
    const page = h(
      "div",
      { class: "front" },
      sign,
      h("p", { class: "motto" }, "Pull up a stool. The dice are warm."),
      h(
        "ul",
        { class: "games" },
        this.#app.catalog.games.map((game) => this.#card(game)),
      ),
      frontSections.map((section) => section(this.#app)),
    );
    this.replaceChildren(page, this.#corner);
  }

  #drawCorner() {
    render(
      this.#corner,
      muteButton(() => this.#drawCorner()),
    );
  }

  /** @param {Catalog["games"][number]} game */
  #card(game) {
    const app = this.#app;
    const { rules, set, title } = lastRules(game);
    const preset = game.presets.find(({ id }) => id === rules);
    const house = title || rulesName(game, { ...preset?.options, ...set });
    const play = { "aria-label": `Play ${game.name}`, "data-once": true, onclick: () => this.#play(game.id) };
    const setUp = { "aria-label": `Set up ${game.name}`, onclick: () => app.go(`setup/${game.id}`) };
    const read = {
      "aria-label": `Rules of ${game.name}`,
      onclick: () => openRules(app, game.id, app.hall.ask("rules", { game: game.id, rules, set })),
    };
    const unfinished = latestUnfinished(game.id);
    const resume = {
      "aria-label": `Continue ${game.name}`,
      "data-once": true,
      onclick: () => app.go(`table/${unfinished?.id}`),
    };
    return h(
      "li",
      { class: "game paper" },
      h("img", { src: asset(`art/${game.id}.svg`), alt: "" }),
      h("h2", {}, game.name, house && h("small", {}, " ", named(house))),
      h("p", {}, game.blurb),
      h(
        "div",
        { class: "game-buttons" },
        h("button", { class: "button gold", ...play }, "Play"),
        h("button", { class: "link", ...setUp }, icon("people"), "Set up"),
        h("button", { class: "link", ...read }, icon("book"), "Rules"),
      ),
      unfinished && h("button", { class: "continue button green", ...resume }, "Continue"),
    );
  }

  /** @param {GameId} game */
  async #play(game) {
    if (this.#starting) return;
    this.#starting = true;
    try {
      this.#app.go(`table/${await this.#app.hall.create(quickSetup(this.#app, game))}`);
    } catch (refusal) {
      this.#app.complain(refusal);
      this.#starting = false;
    }
  }
}

customElements.define("dh-front", FrontScreen);

function candle() {
  return h(
    "span",
    { class: "candle" },
    h("i", { class: "flame" }),
    h("img", { src: asset("art/candle.svg"), alt: "" }),
  );
}
