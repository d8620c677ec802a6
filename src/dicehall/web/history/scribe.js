/** Writes each game that this device sits at into its history, once the game is over. */

/** @import { View } from "../protocol.js" */
/** @import { PartMaker } from "../slots.js" */
/** @import { TableScreen } from "../table/table.js" */
/** @import { Played } from "./games.js" */
import { h } from "../kit/dom.js";
import { Queue } from "../kit/queue.js";
import { Save } from "../kit/saves.js";
import { sentenceOf } from "../kit/words.js";
import { keepGame, removeGame } from "./games.js";

/** @typedef {Pick<Played, "key" | "title" | "seats" | "portraits" | "coached">} Begun */

const BEGUN_KEPT = 200;

/** Only a game that was seen under way is written down: not a stranger's, and not one that was removed. */
const begun = new Save("games-begun", 1, /** @type {Begun[]} */ ([]), (games) =>
  games.every((/** @type {any} */ { seats, portraits }) => Array.isArray(seats) && Array.isArray(portraits)),
);
const writing = new Queue();

/**
 * Shows nothing. It follows the newest view, since a player may leave while the last dice roll.
 * @type {PartMaker}
 */
export function scribePart(table) {
  /** These are tried again at the next visit, rather than complained of at every move. */
  const failed = new Set();

  /** @param {number} gameNumber */
  function attend(gameNumber) {
    writing
      .add(async () => failed.has(gameNumber) || writeDown(table, gameNumber))
      .catch((fault) => {
        failed.add(gameNumber);
        table.app.complain(`The game is not in your history yet. ${sentenceOf(fault)}`);
      });
  }

  function look() {
    const { view } = table.newest;
    if (view.phase === "playing" && view.you.seats.length > 0) noteBegun(view);
    if (view.phase === "over") attend(view.game_number);
    if (view.game_number > 1) attend(view.game_number - 1);
  }

  look();
  table.addEventListener("dh-view", look);
  return { element: h("div", { hidden: true }), close: () => table.removeEventListener("dh-view", look) };
}

/** @param {View} view */
function noteBegun({ id, game_number, title, seats, coach, you }) {
  const key = keyOf(id, game_number);
  const before = findBegun(key);
  const portraits = seats.map((seat) => seat.portrait);
  const now = { key, title, seats: you.seats, portraits, coached: coach || Boolean(before?.coached) };
  if (JSON.stringify(now) === JSON.stringify(before)) return;
  begun.update((games) => [now, ...games.filter((game) => game.key !== key)].slice(0, BEGUN_KEPT));
  // With real dice, Undo can reopen a game that was over.
  if (!before) writing.add(() => removeGame(key)).catch(() => {});
}

/** @param {TableScreen} table @param {number} gameNumber */
async function writeDown(table, gameNumber) {
  const key = keyOf(table.tableId, gameNumber);
  const game = findBegun(key);
  if (!game) return;
  const record = await table.recordOf(gameNumber);
  const summary = await table.app.hall.ask("summary", { record });
  // A rematch or an Undo has overtaken the question. Its view will bring us back here.
  if (!summary.over && !summary.abandoned) return;
  if (summary.over) await keepGame({ ...game, at: Date.now(), record, summary });
  const { phase, game_number } = table.newest.view;
  const isReopened = game_number === gameNumber && phase !== "over";
  if (isReopened) await removeGame(key);
  else begun.update((games) => games.filter((other) => other.key !== key));
}

/** Resolves once every game that has ended so far has been dealt with. */
export function written() {
  return writing.add(async () => {});
}

/** @param {string} key */
function findBegun(key) {
  return begun.read().find((game) => game.key === key);
}

/** @param {string} id @param {number} gameNumber */
function keyOf(id, gameNumber) {
  return `${id}/${gameNumber}`;
}
