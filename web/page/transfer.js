// What comes into the page and goes out of it: files and links.
import { showBanner } from "./banner.js";
import { element } from "./dom.js";

// One byte past the game's limit is enough for it to refuse a file.
const MOST_BYTES = 64 * 2 ** 20 + 1;
const DOWNLOAD_MILLISECONDS = 60_000;

const picker = element("picker", HTMLInputElement);

export const pickFile = () => picker.click();

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function download(name, bytes) {
  const anchor = document.createElement("a");
  anchor.download = name;
  anchor.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), DOWNLOAD_MILLISECONDS);
}

/** @param {string} text */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    if (text) showBanner("This browser did not let Carom copy. Copy it from here:", { link: text });
  }
}

/** The page's address, if that names something to open. */
export function addressToOpen() {
  const names = location.hash.length > 1 || new URLSearchParams(location.search).get("scene");
  return names ? location.href : undefined;
}

/**
 * @param {import("./files.js").Files} files
 * @param {(name: string) => void} open
 */
export function listenForArrivals(files, open) {
  /** @param {File} file */
  async function openFile(file) {
    try {
      const bytes = new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer());
      open(files.admit(file.name, bytes));
    } catch {
      showBanner(`${file.name} cannot be read. It may be a folder.`);
    }
  }
  picker.addEventListener("change", async () => {
    if (picker.files?.[0]) await openFile(picker.files[0]);
    picker.value = ""; // so that the same file can be chosen again
  });
  window.addEventListener("dragover", (event) => event.preventDefault());
  window.addEventListener("drop", (event) => {
    event.preventDefault();
    const file = event.dataTransfer?.files[0];
    const text = event.dataTransfer?.getData("text/plain") ?? "";
    if (file) void openFile(file);
    else if (/^https?:/.test(text)) open(text);
  });
  window.addEventListener("hashchange", () => {
    if (location.hash.length > 1) open(location.href);
  });
}
