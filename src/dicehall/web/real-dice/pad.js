/** The pad on which the faces of real dice are tapped in. */

/** @import { View } from "../protocol.js" */
/** @import { TableScreen } from "../table/table.js" */
import { h, render } from "../kit/dom.js";
import { iconButton } from "../kit/icons.js";
import { sounds } from "../kit/sound.js";
import { counted } from "../kit/words.js";

const FACES = [1, 2, 3, 4, 5, 6];

/**
 * Six faces to tap. The last die sends the throw by itself, since a slip can be undone.
 * @param {number} count
 * @param {(faces: number[]) => void} thrown
 */
export function pad(count, thrown) {
  const entered = h("div", { class: "entered", role: "status" });
  /** @type {number[]} */
  let faces = [];

  /** @param {number[]} next */
  function enter(next) {
    faces = next.length === count ? [] : next;
    if (next.length === count) thrown(next);
    const slots = Array.from({ length: count }, (_, index) =>
      index < faces.length
        ? h("span", {
            class: "slot pips",
            role: "img",
            "aria-label": faces[index],
            "data-face": faces[index],
          })
        : h("span", { class: "slot" }),
    );
    render(entered, slots);
  }

  const keys = FACES.map((face) => {
    function onclick() {
      sounds.pick(true);
      enter([...faces, face]);
    }
    const props = { "data-face": face, "aria-label": `Threw ${face}`, "aria-keyshortcuts": face, onclick };
    return h("button", { class: "face-key pips", ...props });
  });
  const rubOut = iconButton("back", "Rub out the last die", {
    "aria-keyshortcuts": "BACKSPACE",
    onclick: () => enter(faces.slice(0, -1)),
  });
  enter([]);
  return h(
    "div",
    { class: "pad" },
    count > 1 && h("div", { class: "pad-head" }, entered, rubOut),
    h("div", { class: "face-keys", role: "group", "aria-label": "Faces" }, keys),
  );
}

/**
 * Asks what was thrown.
 * @param {TableScreen} table
 * @param {string | undefined} before The move that comes first, such as "keep 1 5".
 * @returns {Promise<string | null>} The "roll" with its faces, or null if the player thought better of it.
 */
export function askForThrow({ app, view }, before) {
  return new Promise((answer) => {
    /** @param {number[]} faces */
    function thrown(faces) {
      answer(["roll", ...faces].join(" "));
      sheet.close();
    }

    const count = diceToThrow(view, before);
    const forNpc = view.turn !== null && view.seats[view.turn].npc;
    const sheet = app.sheet(
      `Throw ${counted(count, "die", "dice")}`,
      h("p", { class: "help" }, count > 1 ? "Tap each face, in any order." : "Tap the face that it shows."),
      pad(count, thrown),
      forNpc && h("button", { class: "link", onclick: () => thrown([]) }, "Let the table throw"),
    );
    sheet.addEventListener("close", () => answer(null));
  });
}

/** @param {View} view @param {string | undefined} before */
function diceToThrow(view, before) {
  if (!before || view.game === "pig") return view.to_throw;
  if (view.game === "crag") return view.dice.length - before.split(" ").slice(1).length;
  return (
    view.offers.find(({ move }) => move === before)?.to_throw ?? view.chase?.need.length ?? view.to_throw
  );
}
