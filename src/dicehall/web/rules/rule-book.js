/** The house rules that this device has been asked to keep, by name. */

/** @import { Catalog, GameId, Options } from "../protocol.js" */
import { Save } from "../kit/saves.js";
import { isObject } from "../screens/choices.js";

/** @typedef {{ name: string, game: GameId, rules: string, set: Options }} NamedRules */

const book = new Save("rules", 1, /** @type {NamedRules[]} */ ([]), (pages) =>
  pages.every((/** @type {any} */ { name, set }) => typeof name === "string" && isObject(set)),
);

/** @param {GameId} game */
export function savedRules(game) {
  return book.read().filter((page) => page.game === game);
}

/** @param {NamedRules} page @returns {boolean} Whether they will outlast this page. */
export function saveRules(page) {
  deleteRules(page);
  book.update((pages) => [...pages, page].sort((a, b) => a.name.localeCompare(b.name)));
  return book.lasts;
}

/** @param {{ game: GameId, name: string }} page */
export function deleteRules({ game, name }) {
  book.update((pages) => pages.filter((page) => page.game !== game || page.name !== name));
}

/** @param {Options} some @param {Options} others */
export function sameOptions(some, others) {
  return Object.keys({ ...some, ...others }).every((name) => some[name] === others[name]);
}

/**
 * What to call rules that have no title: nothing for the usual ones, whatever their target.
 * @param {Catalog["games"][number]} game
 * @param {Options} options
 */
export function rulesName({ presets }, options) {
  const preset = presets.find((preset) =>
    sameOptions({ ...preset.options, target: options.target }, options),
  );
  if (preset === presets[0]) return "";
  return preset?.name ?? "House rules";
}
