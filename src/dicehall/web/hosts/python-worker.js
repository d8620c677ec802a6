/** Runs `dicehall.pyodide_host` under Pyodide. It is sent its folder, and then one call at a time. */

/** @import { Contents, FromWorker, ToWorker } from "./python-calls.js" */

const SHARE_OF_FETCHING = 0.7;

/** @type {(name: string, given: string) => Promise<FromWorker>} */
let call;

addEventListener("message", async (/** @type {MessageEvent<ToWorker>} */ { data }) => {
  try {
    if ("folder" in data) call = await start(data.folder);
    tell("folder" in data ? { answer: null } : await call(data.name, data.given));
  } catch (fault) {
    console.warn(fault);
    // A Python traceback ends with its cause.
    const text = fault instanceof Error ? fault.message : String(fault);
    tell({ failure: text.trim().split("\n").at(-1) ?? "" });
  }
});

/** @param {FromWorker} message */
function tell(message) {
  postMessage(message);
}

/** @param {string} folder */
async function start(folder) {
  /** @type {Contents} */
  const contents = await (await get(folder, "contents.json")).json();
  const files = await fetchAll(folder, contents.files);
  tell({ progress: { step: "starting", done: SHARE_OF_FETCHING } });

  serveFromMemory(folder, files);
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    import(`${folder}pyodide.js`),
    import(`${folder}pyodide.asm.js`),
  ]);
  const pyodide = await loadPyodide({ indexURL: folder, createPyodideModule });
  tell({ progress: { step: "starting", done: (1 + SHARE_OF_FETCHING) / 2 } });
  pyodide.unpackArchive(await files.get("dicehall.zip")?.arrayBuffer(), "zip");
  files.clear();

  const host = pyodide.pyimport("dicehall.pyodide_host").Host(pyodide.toPy(contents.tables));
  const asBytes = pyodide.runPython("lambda array: array.to_bytes()");
  tell({ progress: { step: "ready", done: 1 } });

  /** @param {string} name */
  async function shelve(name) {
    try {
      const table = await (await get(folder, `tables/${name}.bin`)).arrayBuffer();
      host.shelve(name, asBytes(new Uint8Array(table)));
    } catch (fault) {
      console.warn("Advice will be estimated, for want of a solved table.", fault);
      host.shelve(name);
    }
  }

  return async (/** @type {string} */ name, /** @type {string} */ given) => {
    for (;;) {
      const reply = JSON.parse(host.call(name, given));
      if (!reply.wants) return reply;
      await shelve(reply.wants);
    }
  };
}

/** @param {string} folder @param {string} name */
async function get(folder, name) {
  // Asking the server each time keeps an updated module from meeting last version's files.
  const response = await fetch(folder + name, { cache: "no-cache" }).catch(() => null);
  if (!response) throw new Error(`${name} could not be fetched.`);
  if (!response.ok) throw new Error(`The server answered ${response.status} for ${name}.`);
  return response;
}

/** @param {string} folder @param {Contents["files"]} sizes */
async function fetchAll(folder, sizes) {
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  let fetched = 0;

  /** @param {string} name @returns {Promise<[string, Blob]>} */
  async function fetchOne(name) {
    const counter = new TransformStream({
      transform(chunk, onward) {
        fetched += chunk.length;
        tell({ progress: { step: "fetching", done: SHARE_OF_FETCHING * Math.min(fetched / total, 1) } });
        onward.enqueue(chunk);
      },
    });
    const file = await new Response((await get(folder, name)).body?.pipeThrough(counter)).blob();
    if (file.size !== sizes[name]) throw new Error(`${name} is incomplete, or from another version.`);
    return [name, file];
  }

  return new Map(await Promise.all(Object.keys(sizes).map(fetchOne)));
}

/**
 * Pyodide fetches its own files, and hangs for good if a server gives its WebAssembly the wrong type.
 * It is handed the copies already here instead.
 * @param {string} folder
 * @param {Map<string, Blob>} files
 */
function serveFromMemory(folder, files) {
  const fetchAfar = fetch;
  globalThis.fetch = async (address, options) => {
    const name = String(address).replace(folder, "");
    if (!files.has(name)) return fetchAfar(address, options);
    const type = name.endsWith(".wasm") ? "application/wasm" : "application/octet-stream";
    return new Response(files.get(name), { headers: { "Content-Type": type } });
  };
}

export {};
