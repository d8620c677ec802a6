/** The moment when a cheat is caught. The log says the same, so screen readers are spared it. */

/** @import { Entry } from "../../protocol.js" */
import { smallDice } from "../../dice/small.js";
import { h } from "../../kit/dom.js";
import { portrait } from "../../kit/portrait.js";
import { sounds } from "../../kit/sound.js";
import { named } from "../../kit/words.js";
import { overlays } from "../../slots.js";
import { followingEntries } from "../../table/log.js";

const ON_SHOW_MS = 2600;

overlays.push((table) => {
  const element = h("div", { class: "caught", "aria-hidden": true });
  return followingEntries(table, element, (/** @type {Entry} */ { moment, seat }) => {
    if (moment !== "caught" || seat === null) return;
    const cheat = table.view.seats[seat];
    const poster = h(
      "div",
      { class: "poster paper" },
      portrait(cheat, seat),
      h("strong", {}, "Caught!"),
      h("p", {}, named(cheat.name), " is out of the game"),
      smallDice([6, 6, 6]),
    );
    sounds.bust();
    element.replaceChildren(poster);
    setTimeout(() => poster.remove(), ON_SHOW_MS);
  });
});
