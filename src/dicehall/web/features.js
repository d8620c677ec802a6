/** Each of these adds itself to the screens through slots.js, in this order. */

import "./table/log.js";
import "./rules/chart-panel.js";
import "./table/resign.js";
import "./screens/unfinished.js";
