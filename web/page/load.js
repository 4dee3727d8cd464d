// Fetches the game behind the loading bar, or says why it cannot be had.
import { element } from "./dom.js";

const progress = element("progress", HTMLProgressElement);
const cover = element("cover", HTMLElement);

// The least module that uses vectors: a function that gives one.
const VECTOR_PROBE = [
  0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15,
  11,
];

export const canRun = () =>
  typeof WebAssembly === "object" && WebAssembly.validate(new Uint8Array(VECTOR_PROBE));

/** @param {string} message */
export function showFailure(message) {
  element("status", HTMLElement).textContent = message;
  progress.hidden = true;
  cover.hidden = false;
}

export function uncover() {
  cover.hidden = true;
}

/**
 * The bar counts unpacked bytes, since a host that compresses gives no useful length.
 * @param {string} name
 */
async function fetchCounted(name) {
  const response = await fetch(name);
  if (!response.ok || !response.body) throw new Error(`${name}: ${response.status}`);
  const reader = response.body.getReader();
  const parts = [];
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    parts.push(part.value);
    progress.value += part.value.length;
  }
  return new Response(new Blob(parts));
}

/** @returns {Promise<{wasmBinary: ArrayBuffer, library: Record<string, string>}>} */
export async function fetchGame() {
  progress.hidden = false;
  const [code, data] = await Promise.all([
    fetchCounted("carom.wasm"),
    fetchCounted("library.json"),
  ]);
  return { wasmBinary: await code.arrayBuffer(), library: await data.json() };
}
