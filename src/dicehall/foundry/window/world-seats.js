/** Adds to set-up a way to seat the world's characters and NPCs, and says who will play each seat. */

/** @import { SeatSetup, Setup } from "../../web/protocol.js" */
/** @import { SetupScreen } from "../../web/screens/setup.js" */
/** @import { SetupSection } from "../../web/slots.js" */
/** @import { Sitter } from "../vtt/people.js" */
import { h, render } from "../../web/kit/dom.js";
import { NEWCOMER } from "../../web/screens/choices.js";
import { setupSections } from "../../web/slots.js";
import { coinsBrought, sitterIn, sitters } from "../sitters.js";
import { say } from "../vtt/words.js";

setupSections.unshift(worldSeats);

/** @param {SetupScreen} screen @returns {SetupSection} */
function worldSeats(screen) {
  const { limits, regulars } = screen.app.catalog;
  const all = sitters(limits.name);
  const element = h("section", { class: "players paper" });

  /** @param {Sitter} sitter @returns {SeatSetup} */
  const seatFor = ({ name, portrait, player }) => ({
    name,
    portrait,
    ...(!player && { npc: regulars[0].id }),
  });

  /** @param {{ target: HTMLSelectElement }} change */
  function add({ target }) {
    const sitter = all.find(({ name }) => name === target.value);
    if (sitter) screen.seats.push(seatFor(sitter));
    target.value = "";
    screen.changed();
  }

  function update() {
    const seated = screen.seats.map((seat) => sitterIn(seat, all));
    const free = all.filter((sitter) => !seated.includes(sitter));
    const { stakes } = screen.setup();
    const label = say("Seats.Choose");
    const isFull = screen.seats.length >= limits.seats;
    render(
      element,
      h("h2", {}, say("Seats.Heading")),
      h(
        "select",
        { "aria-label": label, disabled: isFull, onchange: add },
        h("option", { value: "" }, label),
        group(
          "Seats.Players",
          free.filter(({ player }) => player),
        ),
        group(
          "Seats.Actors",
          free.filter(({ player }) => !player),
        ),
      ),
      screen.seats.map((seat, index) => remark(seat, seated[index], stakes)),
    );
  }

  seatThoseConnected();
  return { element, update };

  /** A first set-up starts with the players who are here, in place of the usual newcomer. */
  function seatThoseConnected() {
    const here = all.filter(({ player, isMain }) => isMain && player?.active).map(seatFor);
    const newcomer = screen.seats.findIndex(({ name }) => name === NEWCOMER);
    const unseated = here.filter(({ name }) => !screen.seats.some((seat) => seat.name === name));
    if (newcomer < 0 || unseated.length === 0) return;
    screen.seats.splice(newcomer, 1, ...unseated.slice(0, limits.seats - screen.seats.length + 1));
  }
}

/** @param {string} key @param {Sitter[]} members */
function group(key, members) {
  const names = members.map(({ name }) => name).sort((a, b) => a.localeCompare(b));
  const options = names.map((name) => h("option", { key: name, value: name }, name));
  return options.length > 0 && h("optgroup", { key, label: say(key) }, options);
}

/** @param {SeatSetup} seat @param {Sitter | undefined} sitter @param {Setup["stakes"]} stakes */
function remark({ name, npc, open }, sitter, stakes) {
  if (!name || open || (npc && !sitter)) return null;
  const who = npc ? "Seats.Actor" : sitter?.player ? "Seats.PlayedBy" : "Seats.PlayedByGM";
  const coins = coinsBrought(sitter, stakes) === null ? "Seats.OffSheet" : "Seats.FromSheet";
  const sentence = say(who, { name, user: sitter?.player?.name ?? "" });
  return h("p", { class: "help" }, sentence, stakes?.ante ? ` ${say(coins)}` : null);
}
