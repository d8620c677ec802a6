/** Resigning, from the table's menu. */

/** @import { TableScreen } from "./table.js" */
import { askFirst } from "../kit/sheet.js";
import { named } from "../kit/words.js";
import { menuItems } from "../slots.js";

menuItems.push((table, { you, seats, resigned, phase }) => {
  const inHand = you.host ? [...seats.keys()].filter((seat) => seats[seat].by_hand) : [];
  const own = [...you.seats, ...inHand];
  const playing = phase === "playing" ? own.filter((seat) => !resigned.includes(seat)) : [];
  return playing.map((seat) => ({
    label: own.length > 1 || inHand.length > 0 ? `Resign for ${seats[seat].name}` : "Resign",
    icon: "flag",
    run: () => resign(table, seat),
  }));
});

/** @param {TableScreen} table @param {number} seat */
async function resign(table, seat) {
  const agreed = await askFirst(table.app, {
    title: "Resign?",
    text: [named(table.view.seats[seat].name), " will be out of this game, and cannot come back to it."],
    yes: "Resign",
    no: "Play on",
  });
  if (agreed) table.tap(`resign ${seat}`, () => table.move(`resign ${seat}`));
}
