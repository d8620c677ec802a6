/** Setting up a table: who plays, and by what rules. */

/** @import { App } from "../app.js" */
/** @import { Child } from "../kit/dom.js" */
/** @import { GameId, RulesSheet, Setup } from "../protocol.js" */
/** @import { SetupSection } from "../slots.js" */
import { busyWith } from "../kit/busy.js";
import { h, render } from "../kit/dom.js";
import { icon, iconButton } from "../kit/icons.js";
import { number, sentenceOf } from "../kit/words.js";
import { chart } from "../rules/chart-panel.js";
import { rulesSection } from "../rules/rules-form.js";
import { openRules } from "../rules/rules-sheet.js";
import { setupSections } from "../slots.js";
import { leaveButton } from "../table/bar.js";
import { lastPace, lastRules, lastSeats, rememberChoices } from "./choices.js";
import { playersSection } from "./players.js";

export class SetupScreen extends HTMLElement {
  /** The rest of the set-up, such as its dice. @type {Omit<Partial<Setup>, "game" | "seats">} */
  terms = {};
  /** Whether several devices may share a seat. */
  offersParty = false;

  /** @type {SetupSection[]} */
  #sections = [];
  #asked = 0;
  #starting = false;
  #verdict = h("div", { class: "verdict", role: "status" });
  #chart = h("div");
  #buttons = h("div", { class: "setup-buttons" });

  /**
   * Sections edit `seats`, `choice` and `terms`, and then call `changed`.
   * @param {App} app
   * @param {GameId} game
   */
  constructor(app, game) {
    super();
    this.app = app;
    this.game = app.game(game);
    this.seats = lastSeats(app.catalog);
    this.choice = lastRules(this.game);
  }

  connectedCallback() {
    this.draw();
  }

  heading() {
    const { name } = this.game;
    return { title: name, subtitle: "Set up a table", caption: `Set up ${name}` };
  }

  /** @returns {SetupSection[][]} */
  columns() {
    return [[playersSection, ...setupSections].map((make) => make(this)), [rulesSection(this)]];
  }

  /** @returns {Child} */
  aside() {
    return h("section", { class: "setup-chart paper" }, h("h2", {}, "Scoring"), this.#chart);
  }

  buttons() {
    const start = { class: "button gold big", "data-once": true, onclick: () => this.#start() };
    return [h("button", start, "Start the game")];
  }

  /** Makes every section afresh. */
  draw() {
    const { app, game } = this;
    const { title, subtitle, caption } = this.heading();
    const columns = this.columns();
    this.#sections = columns.flat();
    const read = () => openRules(app, game.id, this.rules());
    this.#buttons.replaceChildren(...this.buttons());
    this.replaceChildren(
      h(
        "div",
        { class: "bar" },
        leaveButton(app),
        h("div", { class: "bar-title" }, h("h1", {}, title), h("p", {}, subtitle)),
        iconButton("book", "Rules", { "aria-keyshortcuts": "?", onclick: read }),
      ),
      h(
        "div",
        { class: "setup-body" },
        columns.map((sections) =>
          h(
            "div",
            { class: "setup-column" },
            sections.map(({ element }) => element),
          ),
        ),
        this.aside(),
      ),
      h("div", { class: "setup-foot" }, this.#verdict, this.#buttons),
    );
    app.setCaption(caption);
    this.changed();
  }

  updateSections() {
    for (const section of this.#sections) section.update?.();
  }

  changed() {
    this.updateSections();
    const asked = ++this.#asked;
    // Answers may come back out of order, and only the last question still matters.
    this.rules().then(
      (sheet) => asked === this.#asked && this.#showSheet(sheet),
      (refusal) => asked === this.#asked && this.#showRefusal(refusal),
    );
  }

  /** The rules as now chosen, as the host explains them. */
  rules() {
    const { rules, set } = this.choice;
    return this.app.hall.ask("rules", { game: this.game.id, rules, set, seats: this.seats.length });
  }

  /** What would be sent if the game began now. */
  setup() {
    /** @type {Setup} */
    const setup = {
      game: this.game.id,
      ...structuredClone({ ...this.terms, ...this.choice }),
      seats: structuredClone(this.seats),
      pace: "steady",
    };
    for (const section of this.#sections) section.amend?.(setup);
    return setup;
  }

  /** @param {Setup} setup @returns {Promise<string>} The new table's id. */
  async create(setup) {
    // A table with no opponents has no button to slow it down again.
    const pace = setup.seats.some(({ npc }) => npc) ? lastPace.read() : setup.pace;
    const id = await this.app.hall.create({ ...setup, pace });
    rememberChoices(this.game.id, this.choice, this.seats);
    return id;
  }

  /** @param {RulesSheet} sheet */
  #showSheet(sheet) {
    const length = sheet.turns && h("p", {}, `About ${number(Math.round(sheet.turns))} turns in all.`);
    render(
      this.#verdict,
      sheet.warning ? h("p", { class: "warning" }, icon("warning"), sheet.warning) : length || null,
    );
    render(this.#chart, chart(sheet));
  }

  /** @param {unknown} refusal */
  #showRefusal(refusal) {
    render(this.#verdict, h("p", { class: "refusal" }, icon("warning"), sentenceOf(refusal)));
  }

  async #start() {
    if (this.#starting) return;
    this.#starting = true;
    try {
      const id = await busyWith(this.#buttons, "Starting…", this.create(this.setup()));
      this.app.go(`table/${id}`);
    } catch (refusal) {
      this.#asked += 1;
      this.#showRefusal(refusal);
      this.#starting = false;
    }
  }
}

customElements.define("dh-setup", SetupScreen);
