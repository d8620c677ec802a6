/** Speech bubbles by the seats. The log says the same, so screen readers are spared them. */

/** @import { Entry } from "../protocol.js" */
/** @import { TableScreen } from "../table/table.js" */
import { asset, h } from "../kit/dom.js";
import { wait } from "../kit/motion.js";
import { named } from "../kit/words.js";
import { menuItems, overlays, stylesheets } from "../slots.js";
import { followingEntries, speaker } from "../table/log.js";
import { rolledDice } from "./rolls.js";

const GLANCE_MS = 2200;
const MS_A_LETTER = 45;
const LONGEST_MS = 8000;
const MOST_WAITING = 3;

stylesheets.push(asset("styles/talk.css"));

menuItems.push((table, { you }) =>
  you.can.includes("say")
    ? [{ label: "Talk, or roll any dice", icon: "speech", run: () => startTalking(table) }]
    : [],
);

overlays.push((table) => {
  const element = h("div", { class: "bubbles", "aria-hidden": true });
  /** One speaks at a time, so that bubbles never cover each other. @type {Entry[]} */
  const queue = [];

  /** @param {Entry} entry */
  function hear(entry) {
    // What was still to be said would now be out of step with the story.
    if (entry.kind === "end" || entry.moment === "caught") queue.splice(1);
    if (entry.kind !== "say" && !entry.roll) return;
    queue.push(entry);
    if (queue.length > 1 + MOST_WAITING) queue.splice(1, 1);
    if (queue.length === 1) void speak();
  }

  async function speak() {
    // The seats must be laid out before a bubble can find its own.
    await wait(0);
    while (queue.length > 0 && element.isConnected) {
      const [entry] = queue;
      show(table, element, entry);
      await wait(GLANCE_MS);
      const reading = Math.min(LONGEST_MS, entry.text.length * MS_A_LETTER + (entry.roll ? GLANCE_MS : 0));
      await wait(queue.length > 1 ? reading / 3 : reading);
      element.replaceChildren();
      queue.shift();
    }
  }

  // Greetings come with the first view, which is not acted out.
  if (!table.log.some(({ kind }) => kind === "throw")) table.log.forEach(hear);
  return followingEntries(table, element, hear);
});

/** @param {TableScreen} table */
function startTalking(table) {
  table.panels.open("log");
  const boxes = table.closest(".hall")?.querySelectorAll(".say input") ?? [];
  for (const box of boxes) if (box instanceof HTMLElement) box.focus();
}

/** @param {TableScreen} table @param {HTMLElement} layer @param {Entry} entry */
function show(table, layer, entry) {
  const { seat, name, text, roll } = entry;
  const plaque = seat === null ? undefined : table.querySelectorAll(".seats > .seat")[seat];
  const place = plaque?.getBoundingClientRect();
  const row = plaque?.parentElement?.getBoundingClientRect();
  const who = h("b", { class: name ? null : "speaker" }, named(speaker(entry, table.view)), ": ");
  const words = roll ? [text, " ", rolledDice(roll)] : [who, named(text)];
  const bubble = h("p", { class: "bubble" }, words);
  layer.replaceChildren(bubble);
  // With no seat in sight, it floats over the bar, where it hides neither dice nor card.
  if (!place?.width || !row) return;

  bubble.dataset.bySeat = String(seat);
  const room = layer.getBoundingClientRect();
  const width = bubble.offsetWidth;
  const middle = place.left + place.width / 2;
  const left = Math.max(row.left, Math.min(middle - width / 2, row.right - width));
  bubble.style.setProperty("--left", `${left - room.left}px`);
  bubble.style.setProperty("--top", `${place.bottom - room.top}px`);
  bubble.style.setProperty("--tail", `${middle - left}px`);
}
