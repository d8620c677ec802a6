/** @import { Catalog, Options } from "../protocol.js" */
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
