/** For hosts that own the whole page. Only here are the address bar and the tab's title touched. */

/** @import { Hall } from "./protocol.js" */
import { App } from "./app.js";

/** @param {Hall} hall */
export function fillPage(hall) {
  const routeInAddress = () => location.hash.replace(/^#\/?/, "");
  const app = new App(hall, routeInAddress());

  app.addEventListener("dh-route", () => {
    if (app.route !== routeInAddress()) location.hash = `#/${app.route}`;
  });
  app.addEventListener("dh-caption", () => {
    document.title = app.caption ? `${app.caption} · Dicehall` : "Dicehall";
  });
  addEventListener("hashchange", () => app.go(routeInAddress()));

  document.body.append(app);
  return app;
}
