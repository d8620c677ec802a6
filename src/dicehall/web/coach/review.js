/** The review of a game: how much was the dice, and how much the players. */

/** @import { GameId, Review, Slip, Unit } from "../protocol.js" */
import { smallDice } from "../dice/small.js";
import { h, render } from "../kit/dom.js";
import { seatColour } from "../kit/portrait.js";
import { named, number } from "../kit/words.js";
import { graphOf } from "./graph.js";
import { figure, inWords, worth } from "./wording.js";

/** @typedef {Review["players"][number]} Player */

/** @type {Record<Unit, string>} */
const COUNTED_IN = {
  chance: "In points of winning chance, against perfect play: a win is 100, and a loss 0.",
  points: "In points, from the total that perfect play averages.",
  turns: "In turns, from what perfect play averages. Fewer is better.",
};

/**
 * @param {Review} review
 * @param {GameId} [game] With it, moves are named as that game's buttons name them.
 */
export function reviewElement(review, game) {
  const { exact, unit, players, costliest, marked } = review;
  const chosen = h("ol", { class: "slips", "aria-live": "polite" });
  /** @param {Slip} slip */
  const line = (slip) => slipLine(slip, review, game);
  return h(
    "div",
    { class: "review" },
    h("p", { class: "review-story" }, story(review)),
    !exact &&
      h("p", { class: "estimate" }, "These figures are estimates: this table has not been solved exactly."),
    graphOf(review, (slip) => render(chosen, line(slip))),
    chosen,
    h("h3", {}, "How it adds up"),
    h("p", { class: "help" }, COUNTED_IN[unit]),
    accounts(players, unit),
    h("h3", {}, "The costliest choices"),
    costliest.length > 0
      ? h("ol", { class: "slips" }, costliest.map(line))
      : h("p", {}, "None: every choice was the best one."),
    marked.length > costliest.length &&
      h(
        "details",
        {},
        h("summary", {}, `All ${number(marked.length)} marked errors, in order`),
        h("ol", { class: "slips" }, marked.map(line)),
      ),
  );
}

/**
 * The short answer, told of whoever came out best.
 * @param {Review} review
 */
function story({ players, unit }) {
  const [first] = players.toSorted((a, b) => b.result - a.result);
  const name = named(first.name);
  /** @param {number} value */
  const amount = (value) => `${figure(Math.abs(value), unit)} ${unit === "turns" ? "turns" : "points"}`;
  const wasLucky = unit === "turns" ? first.luck <= 0 : first.luck >= 0;
  if (unit !== "chance") {
    const luck = wasLucky ? (unit === "turns" ? "saved " : "gave ") : "cost ";
    return ["The dice ", luck, name, ` ${amount(first.luck)}, and errors cost ${amount(first.errors)}.`];
  }
  const skill = first.gifts - first.errors;
  const luck = ["The dice ", wasLucky ? "gave " : "cost ", name, ` ${amount(first.luck)} of winning chance`];
  if (Number(figure(Math.abs(skill), unit)) === 0) return [luck, ", and the play was even."];
  return [luck, `, and ${skill > 0 ? "better play earned" : "weaker play cost"} ${amount(skill)}.`];
}

/** @param {Player[]} players @param {Unit} unit */
function accounts(players, unit) {
  const headings = [
    "Start",
    "Dice",
    "Own errors",
    ...(players.length > 1 ? ["Others’ errors"] : []),
    "Result",
  ];
  const rows = players.map((player, seat) => {
    const [start, luck, errors, gifts, result] = termsOf(player, unit);
    const changes = players.length > 1 ? [luck, errors, gifts] : [luck, errors];
    return h(
      "tr",
      {},
      h("th", { scope: "row", "--seat": seatColour(seat) }, named(player.name)),
      h("td", {}, figure(start, unit)),
      changes.map((change) => h("td", {}, change > 0 && "+", figure(change, unit))),
      h("td", {}, "= ", figure(result, unit).replace(/\.0+$/, "")),
    );
  });
  const columns = headings.map((heading) => h("th", { scope: "col" }, heading));
  return h(
    "table",
    { class: "accounts" },
    h("thead", {}, h("tr", {}, h("td"), columns)),
    h("tbody", {}, rows),
  );
}

/**
 * Rounded as they are shown. Luck takes up the rounding, so that the line adds up for whoever checks it.
 * @param {Player} player
 * @param {Unit} unit
 */
function termsOf(player, unit) {
  const scale = { chance: 1000, points: 10, turns: 100 }[unit];
  const harm = unit === "turns" ? player.errors : -player.errors;
  const [start, errors, gifts, result] = [player.start, harm, player.gifts, player.result].map(
    (value) => Math.sign(value) * Math.round(Math.abs(value) * scale),
  );
  return [start, result - start - errors - gifts, errors, gifts, result].map((steps) => steps / scale);
}

/** @param {Slip} slip @param {Review} review @param {GameId | undefined} game */
function slipLine({ seat, dice, scores, turn_total, move, better, cost, mark }, { players, unit }, game) {
  const others = scores.filter((_, other) => other !== seat);
  const standing = [
    `Score ${number(scores[seat])}`,
    others.length > 0 && ` to ${number(Math.max(...others))}`,
    turn_total > 0 && `, ${number(turn_total)} at risk`,
  ];
  return h(
    "li",
    { "--seat": seatColour(seat) },
    h(
      "p",
      { class: "slip-head" },
      h("b", {}, named(players[seat].name)),
      mark && h("span", { class: "mark", "data-mark": mark }, mark),
      h("b", { class: "slip-cost" }, unit === "turns" ? "+" : "−", worth(cost, unit)),
    ),
    h("p", { class: "help" }, smallDice(dice), h("span", {}, standing)),
    h("p", {}, "Chose to ", inWords(move, game), ". Better: ", h("b", {}, inWords(better, game)), "."),
  );
}
