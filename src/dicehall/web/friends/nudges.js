/** Keeps a game among friends moving: a buzz on your turn, and a word when a seat needs somebody. */

/** @import { Child } from "../kit/dom.js" */
/** @import { View } from "../protocol.js" */
/** @import { PartMaker } from "../slots.js" */
/** @import { TableScreen } from "../table/table.js" */
import { h, render } from "../kit/dom.js";
import { named } from "../kit/words.js";
import { openInvitation } from "./invitation.js";
import { hasFriends, standingOf } from "./presence.js";
import { openSeating } from "./seating.js";

const BUZZ_MS = [90, 70, 90];

/** @typedef {{ text: Child, label: string, run(): void }} Nudge */

/** @type {PartMaker} */
export function nudgePart(table) {
  const element = h("div", { class: "nudge" });
  let wasToMove = false;

  /** @param {View} view */
  function update(view) {
    if (view.you.to_move && !wasToMove && hasFriends(view)) buzz();
    wasToMove = view.you.to_move;

    const nudge = view.phase === "playing" && nudgeFor(table, view);
    element.hidden = !nudge;
    if (!nudge) return;
    const button = h("button", { class: "link", "data-once": true, onclick: nudge.run }, nudge.label);
    render(element, h("p", {}, nudge.text), button);
  }

  return { element, update };
}

function buzz() {
  // Browsers refuse, and complain, until the page has been touched. Safari cannot vibrate at all.
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MS);
}

/** @param {TableScreen} table @param {View} view @returns {Nudge | null} */
function nudgeFor(table, view) {
  const { you, seats, turn } = view;
  /** @param {number} seat @param {boolean} on */
  const standIn = (seat, on) => () => table.send({ do: "stand_in", seat, on });

  const covered = you.seats.find((seat) => seats[seat].stand_in);
  if (covered !== undefined) {
    const text = ["An NPC plays for ", named(seats[covered].name), "."];
    return { text, label: "Take over", run: standIn(covered, false) };
  }
  if (you.can.includes("sit") && !you.host) {
    return { text: "You are watching.", label: "Take a seat", run: () => openSeating(table) };
  }
  if (!you.host || turn === null) return null;
  const mover = named(seats[turn].name);
  if (standingOf(view, turn) === "away") {
    return { text: [mover, " is away."], label: "Let an NPC stand in", run: standIn(turn, true) };
  }
  if (standingOf(view, turn) === "open" && table.app.hall.invitation) {
    return { text: [mover, "’s seat is open."], label: "Share the link", run: () => openInvitation(table) };
  }
  return null;
}
