/** The bar that fills while Python loads. */

/** @import { Progress } from "../web/hosts/python-calls.js" */
import { h } from "../web/kit/dom.js";

const STEPS = { fetching: "Fetching the dice…", starting: "Setting the tables…", ready: "" };

export function loadingBar() {
  const words = h("span", { id: "loading-step" });
  const bar = h("progress", { "aria-labelledby": words.id });
  const element = h("aside", { class: "loading", hidden: true }, words, bar);

  /** @param {Progress} progress */
  function show({ step, done }) {
    element.hidden = step === "ready";
    words.textContent = STEPS[step];
    bar.value = done;
  }

  return { element, show, hide: () => (element.hidden = true) };
}
