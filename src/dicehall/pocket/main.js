/** The app with no server: the same screens, with Python in this browser as their host. */

import { Python } from "../web/hosts/python.js";
import { fillPage } from "../web/page.js";
import { frontNotices, stylesheets } from "../web/slots.js";
import { doormat, isInstalled } from "./doormat.js";
import { PocketHall } from "./hall.js";
import { loadingBar } from "./loading.js";
import { Offline } from "./offline.js";
import { clearOldTables } from "./tables.js";

const loading = loadingBar();
const offline = new Offline();
const python = new Python(new URL("../python/", import.meta.url), {
  onProgress: loading.show,
  onFailure: loading.hide,
});

stylesheets.push(new URL("doormat.css", import.meta.url).href);
frontNotices.push(doormat(offline));
document.body.replaceChildren();
const app = fillPage(new PocketHall(python));
document.body.append(loading.element);

// Any call starts Python, which is then ready by the time a game has been chosen.
void offline.start(python.call("ask", { question: "catalog", about: {} }).catch(app.complain));
// A store that cannot be used is reported when a game needs it.
clearOldTables().catch(() => {});
// Some browsers ask the player about this, so it waits until they have shown that they want the app.
if (isInstalled()) void navigator.storage?.persist?.();
