/** Set-up's list of seats. */

/** @import { SeatSetup } from "../protocol.js" */
/** @import { SetupSection } from "../slots.js" */
/** @import { SetupScreen } from "./setup.js" */
import { h, render } from "../kit/dom.js";
import { icon, iconButton } from "../kit/icons.js";
import { portrait } from "../kit/portrait.js";

/** @param {SetupScreen} screen @returns {SetupSection} */
export function playersSection(screen) {
  const { regulars, limits } = screen.app.catalog;
  const element = h("section", { class: "players paper", tabindex: -1 });

  /** @param {SeatSetup} seat */
  function add(seat) {
    screen.seats.push(seat);
    screen.changed();
    if (!seat.npc) [...element.querySelectorAll("input")].at(-1)?.focus();
  }

  function addOpponent() {
    const unseated = regulars.find(({ id }) => !screen.seats.some(({ npc }) => npc === id));
    add({ npc: (unseated ?? regulars[0]).id });
  }

  function update() {
    const full = screen.seats.length >= limits.seats;
    const buttons = h(
      "div",
      { class: "button-row" },
      h(
        "button",
        { class: "button", "aria-label": "Add a player", onclick: () => add({ name: "" }) },
        icon("plus"),
        "Player",
      ),
      h(
        "button",
        { class: "button", "aria-label": "Add an opponent", onclick: addOpponent },
        icon("plus"),
        "Opponent",
      ),
    );
    render(
      element,
      h("h2", {}, "Players"),
      h(
        "ol",
        {},
        screen.seats.map((seat, index) => row(screen, seat, index)),
      ),
      !full && buttons,
      h(
        "p",
        { class: "help" },
        full ? "Every seat is taken." : "Players pass this device round. Opponents play by themselves.",
      ),
    );
  }

  return {
    element,
    update,
    amend(setup) {
      setup.seats.forEach((seat, index) => {
        if (!seat.npc && !seat.open) seat.name = seat.name?.trim() || unnamed(index);
      });
    },
  };
}

/** @param {number} index */
function unnamed(index) {
  return `Player ${index + 1}`;
}

/** @param {SetupScreen} screen @param {SeatSetup} seat @param {number} index */
function row(screen, seat, index) {
  const { regulars, limits } = screen.app.catalog;
  const regular = regulars.find(({ id }) => id === seat.npc);
  /** @param {"name" | "npc"} field */
  const edit =
    (field) =>
    (/** @type {{ target: HTMLInputElement }} */ { target }) => {
      seat[field] = target.value;
      screen.changed();
    };
  const remove = () => {
    screen.seats.splice(index, 1);
    screen.changed();
  };

  const who = regular
    ? h(
        "select",
        { "aria-label": `Opponent in seat ${index + 1}`, value: regular.id, onchange: edit("npc") },
        regulars.map(({ id, name, temper }) =>
          h("option", { value: id }, temper ? `${name} (${temper})` : name),
        ),
      )
    : h("input", {
        "aria-label": `Name in seat ${index + 1}`,
        value: seat.name,
        placeholder: unnamed(index),
        maxlength: limits.name,
        autocomplete: "off",
        dir: "auto",
        oninput: edit("name"),
      });
  return h(
    "li",
    {},
    portrait(regular ?? { name: seat.name || unnamed(index) }, index),
    who,
    screen.seats.length > 1 &&
      iconButton("close", `Remove seat ${index + 1}`, { "data-once": true, onclick: remove }),
    regular && h("p", { class: "help" }, regular.about),
  );
}
