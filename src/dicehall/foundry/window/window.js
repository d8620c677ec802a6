/** The tavern's window: the same screens as in the browser, under a line that says what it is waiting for. */

/** @import { Setup } from "../../web/protocol.js" */
import { App } from "../../web/app.js";
import { h, render } from "../../web/kit/dom.js";
import { askFirst } from "../../web/kit/sheet.js";
import { Frame } from "../vtt/frame.js";
import { isGM, me } from "../vtt/people.js";
import { say } from "../vtt/words.js";
import { FoundryHall } from "./hall.js";
import { Line } from "./line.js";
import "./world-seats.js";

/** @type {TavernWindow | null} */
let current = null;

/** Opens the window, or brings it to the front. @param {string} [route] By default, whatever it shows. */
export async function openWindow(route) {
  current ??= new TavernWindow(route ?? "");
  const opened = current;
  if (route !== undefined) opened.app.go(route);
  await opened.frame.show();
  return opened;
}

/** The route on show, or null while the window is closed. */
export function shownRoute() {
  return current?.app.route ?? null;
}

class TavernWindow {
  #line = new Line();
  #status = h("div", { class: "dicehall-status", role: "status" });

  /** @param {string} route */
  constructor(route) {
    /** @type {App} */
    this.app = new App(new FoundryHall(this.#line, () => this.#askToCallOff()), route);
    this.frame = new Frame(h("div", { class: "dicehall-frame" }, this.#status, this.app), () => {
      this.app.remove();
      this.#line.close();
      current = null;
    });
    this.#line.addEventListener("change", () => this.#drawStatus());
    this.#drawStatus();
    // Only a GM has any use for the front page.
    this.app.addEventListener("dh-route", () => {
      if (this.app.route === "" && !isGM(me())) void this.frame.close();
    });
  }

  /** @param {Setup} setup */
  async start(setup) {
    const id = await this.app.hall.create(setup);
    this.app.go(`table/${id}`);
    return id;
  }

  #drawStatus() {
    const { trouble, loading } = this.#line;
    const progress = loading !== null && h("progress", { "aria-label": say("Window.Loading") });
    if (progress) progress.value = loading;
    this.#status.replaceChildren();
    render(this.#status, trouble ?? (progress && [say("Window.Loading"), progress]));
  }

  #askToCallOff() {
    return askFirst(this.app, {
      title: say("Window.CallOffTitle"),
      text: say("Window.CallOffText"),
      yes: say("Window.CallOff"),
      no: say("Window.LeaveIt"),
    });
  }
}
