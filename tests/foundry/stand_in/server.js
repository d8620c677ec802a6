/** The page's end of the WebSocket to world.py. */

const socket = new WebSocket(`ws://${location.host}/socket${location.search}`);
const handlers = new Map();
const awaited = new Map();

socket.onmessage = ({ data }) => {
  const { type, ack, ...body } = JSON.parse(data);
  handlers.get(type)?.(body);
  awaited.get(ack)?.(body);
};

export function on(type, handler) {
  handlers.set(type, handler);
}

/** Resolves once the change has come back, and has been applied here. */
export function send(type, body) {
  const ack = awaited.size;
  socket.send(JSON.stringify({ type, ack, ...body }));
  return new Promise((resolve) => awaited.set(ack, resolve));
}

export const world = await new Promise((resolve) => on("world", resolve));
