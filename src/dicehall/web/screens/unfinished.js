/** This device's unfinished games, listed on the front page. */

/** @import { App } from "../app.js" */
/** @import { GameId, View } from "../protocol.js" */
import { asset, h } from "../kit/dom.js";
import { iconButton } from "../kit/icons.js";
import { Save } from "../kit/saves.js";
import { askFirst } from "../kit/sheet.js";
import { named, number } from "../kit/words.js";
import { frontSections } from "../slots.js";

/** @typedef {{ id: string, game: GameId, names: string[], scores: number[], at: number }} Unfinished */

const unfinished = new Save("unfinished", 1, /** @type {Unfinished[]} */ ([]), (tables) =>
  tables.every((/** @type {any} */ { names, scores }) => Array.isArray(names) && Array.isArray(scores)),
);

/** @param {View} view */
export function rememberTable({ id, game, seats, scores, phase, you }) {
  const worthListing = phase !== "over" && (you.host || you.seats.length > 0);
  const table = { id, game, names: seats.map((seat) => seat.name), scores, at: Date.now() };
  unfinished.update((tables) => [
    ...(worthListing ? [table] : []),
    ...tables.filter((other) => other.id !== id),
  ]);
}

/** @param {GameId} game */
export function latestUnfinished(game) {
  return unfinished.read().find((table) => table.game === game);
}

frontSections.push((app) => {
  const tables = unfinished.read().filter(({ game }) => app.catalog.games.some(({ id }) => id === game));
  const lines = tables.map((table) => line(app, table));
  return (
    lines.length > 0 &&
    h("section", { class: "unfinished" }, h("h2", {}, "Unfinished games"), h("ul", {}, lines))
  );
});

/** @param {App} app @param {Unfinished} table */
function line(app, { id, game, names, scores, at }) {
  const { name } = app.game(game);
  const day = new Date(at).toLocaleDateString(undefined, { day: "numeric", month: "short" });
  const standing = names.map((player, seat) => [
    seat > 0 && " · ",
    named(player),
    ` ${number(scores[seat])}`,
  ]);

  async function forget() {
    const fate = app.hall.discard ? "be deleted from" : "no longer be listed on";
    const text = `This game of ${name} will ${fate} this device.`;
    if (!(await askFirst(app, { title: "Forget this game?", text, yes: "Forget it", no: "Keep it" }))) return;
    await app.hall.discard?.(id);
    unfinished.update((tables) => tables.filter((table) => table.id !== id));
    app.refresh();
  }

  return h(
    "li",
    { key: id },
    h(
      "button",
      { class: "resume", "data-once": true, onclick: () => app.go(`table/${id}`) },
      h("img", { src: asset(`art/${game}.svg`), alt: "" }),
      h("b", {}, `Resume ${name} `, h("small", {}, day)),
      h("span", {}, standing),
    ),
    iconButton("close", `Forget this game of ${name}`, { onclick: () => forget().catch(app.complain) }),
  );
}
