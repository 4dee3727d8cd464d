// Starts the game, and gives it its frames.
import { downloadButton, showBanner } from "./banner.js";
import createGame from "./carom.js";
import { canvasSize, hasGpu, makeRoomForKeyboard, watchCanvasSize } from "./display.js";
import { canvas } from "./dom.js";
import { Files } from "./files.js";
import { lastPasted, listenToKeys, setTyping } from "./keyboard.js";
import { canRun, fetchGame, showFailure, uncover } from "./load.js";
import { addressToOpen, copy, download, listenForArrivals, pickFile } from "./transfer.js";

/**
 * @typedef {import("./carom.js").Game} Game
 * @typedef {{text: string, x: number, y: number}} PlacedText
 */

// For each scene that is open. A school's laptop may have 4 GB for everything.
const HISTORY_MIB = 64;

const STORAGE_FAILURES = {
  full: "This browser's storage is full, so that was not kept. Download your scene to keep it.",
  forbidden:
    "This browser does not let Carom store anything here, so progress, settings and scenes " +
    "will be gone with the tab. Download your scene to keep it.",
};

/** What a script that drives the page may ask: each text on the screen, and the memory in use. */
const observer = { texts: () => /** @type {PlacedText[]} */ ([]), memoryBytes: () => 0 };

/** @type {PlacedText[]} */
let texts = [];
let hasStopped = false;

/** @param {unknown} cause */
function stop(cause) {
  hasStopped = true;
  console.error(cause);
  showFailure(
    `Carom has stopped (${cause}). Reload the page: any autosaved work will be offered back.`,
  );
}

/** @param {Game} game */
function frame(game) {
  try {
    if (!hasStopped) game._carom_frame();
  } catch (cause) {
    stop(cause);
  }
}

/** @param {Game} game */
function giveFrames(game) {
  // A hidden tab gets none of these.
  requestAnimationFrame(function next() {
    frame(game);
    requestAnimationFrame(next);
  });
  // One more, in which it autosaves and falls silent.
  window.addEventListener("visibilitychange", () => frame(game));
  // Safari allows a picker, the clipboard or the keyboard only during the gesture that asks for
  // it. A click is obeyed in one frame, and its field is drawn in the next.
  for (const type of ["mouseup", "touchend"]) {
    window.addEventListener(type, () => {
      frame(game);
      frame(game);
    });
  }
  watchCanvasSize((width, height) => {
    game._carom_resize(width, height);
    frame(game);
  });
}

/**
 * @param {Game} game
 * @param {Files} files
 */
function connect(game, files) {
  giveFrames(game);
  listenToKeys(game);
  makeRoomForKeyboard();
  listenForArrivals(files, (name) => game._carom_open(game.allocateUTF8(name)));
  downloadButton.addEventListener("click", () => game._carom_download_scene());
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener("webglcontextlost", () => {
    // The game carries on unseen, and so still autosaves.
    showFailure("The browser took away Carom's graphics. Reload the page: no work is lost.");
  });
  // Ctrl with the wheel is the browser's zoom.
  window.addEventListener("wheel", (event) => event.ctrlKey && event.stopPropagation(), true);
  observer.memoryBytes = () => game.HEAPU8.length;
  observer.texts = () => {
    texts = [];
    game._carom_list_texts();
    return texts;
  };
  uncover();
}

/** @param {boolean} isFull */
function setFullScreen(isFull) {
  const change = async () =>
    isFull ? document.documentElement.requestFullscreen() : document.exitFullscreen();
  change().catch(() => showBanner("This browser does not allow full screen here."));
}

/**
 * The other side of src/platform/browser.c.
 * @param {() => void} start
 */
const makePage = (start) => ({
  start,
  size: canvasSize,
  hasGpu: hasGpu(),
  address: () => location.href,
  pasted: lastPasted,
  copy,
  setTyping,
  pickFile,
  isFullScreen: () => !!document.fullscreenElement,
  setFullScreen,
  showLicences: () => window.open("licences.txt", "_blank"),
  /** @type {(text: string, x: number, y: number) => void} */
  takeText(text, x, y) {
    const scale = canvas.clientWidth / canvas.width;
    texts.push({ text, x: x * scale, y: y * scale });
  },
});

/** @param {Awaited<ReturnType<typeof fetchGame>>} fetched */
async function play({ wasmBinary, library }) {
  const files = new Files(library, {
    download,
    storageFailed: (cause) => showBanner(STORAGE_FAILURES[cause], { offersDownload: true }),
  });
  await files.meetOtherTabs();
  const address = addressToOpen();
  let hasStarted = false;
  let lastError = "";
  const game = await createGame({
    wasmBinary,
    canvas,
    files,
    page: makePage(() => (hasStarted = true)),
    arguments: [`--history=${HISTORY_MIB}`, ...(address ? [address] : [])],
    printErr: (/** @type {string} */ line) => console.warn((lastError = line)),
  });
  if (!hasStarted) throw new Error(lastError);
  connect(game, files);
}

/** Where there can be no worker, as over plain HTTP, the game only needs the network. */
async function keepForOffline() {
  await navigator.serviceWorker.register("worker.js");
}

async function main() {
  Object.assign(window, { carom: observer });
  if (!canRun()) {
    showFailure(
      "This browser cannot run Carom, which needs WebAssembly with SIMD: " +
        "Chrome or Edge 91, Firefox 89, Safari 16.4, or later.",
    );
    return;
  }
  const fetched = await fetchGame().catch((cause) => {
    showFailure(`Carom could not be loaded (${cause.message}). Check the connection, and reload.`);
  });
  if (fetched) {
    await play(fetched);
    keepForOffline().catch(console.info);
  }
}

main().catch(stop);
