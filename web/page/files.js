// The game's files, for src/system/browser.c. Those in /browser/ are in localStorage, one item
// each. It is read and written at once, so a closing tab loses nothing, a full store is known at
// the write, and each tab sees what another has saved. The rest are in memory.

const KEPT = "/browser/";
const SCENES = `${KEPT}scenes/`;
const DOWNLOADS = "/downloads/";
const ITEM_PREFIX = "carom:";

/** @enum {number} */
const Written = { WELL: 0, FULL: 1, FORBIDDEN: 2, NO_FOLDER: 3 };

/**
 * @typedef {object} Entry
 * @property {string | Uint8Array} content
 * @property {number} modified seconds since 1970
 * @property {number} stamp changes with each write; 0 for a file that cannot be read again
 *
 * @typedef {object} Listener
 * @property {(name: string, bytes: Uint8Array<ArrayBuffer>) => void} download
 * @property {(cause: "full" | "forbidden") => void} storageFailed
 */

const randomId = () => 1 + Math.floor(Math.random() * 1e9);

/** Even to name it throws where it is forbidden. */
function storage() {
  try {
    return window.localStorage ?? null;
  } catch {
    return null;
  }
}

export class Files {
  /**
   * @param {Record<string, string>} library the shipped scenes and assets
   * @param {Listener} listener
   */
  constructor(library, listener) {
    this.listener = listener;
    this.tab = randomId();
    /** @type {number[]} */
    this.otherTabs = [];
    /** @type {Map<string, Entry>} */
    this.memory = new Map();
    for (const [path, content] of Object.entries(library)) {
      this.memory.set(`/${path}`, { content, modified: 0, stamp: 1 });
    }
  }

  /**
   * Each tab holds a lock while it lives, so that no other takes its autosave for a lost one.
   * Without locks, another tab offers work that is still open, and nothing is lost.
   */
  async meetOtherTabs() {
    if (!storage()) this.listener.storageFailed("forbidden");
    try {
      const { held = [] } = await navigator.locks.query();
      this.otherTabs = held.map(({ name = "" }) => Number(name.slice(ITEM_PREFIX.length)));
      await new Promise((granted, refused) => {
        const hold = () => new Promise(() => granted(null));
        navigator.locks.request(ITEM_PREFIX + this.tab, hold).catch(refused);
      });
    } catch {
      this.otherTabs = [];
    }
  }

  /** @param {string} path */
  resolve(path) {
    const parts = [];
    for (const part of path.split("/")) {
      if (part === "..") parts.pop();
      else if (part !== "" && part !== ".") parts.push(part);
    }
    return `/${parts.join("/")}`;
  }

  /**
   * @param {string} path
   * @returns {Entry | undefined}
   */
  find(path) {
    path = this.resolve(path);
    const item = path.startsWith(KEPT) ? storage()?.getItem(ITEM_PREFIX + path) : null;
    if (!item) return this.memory.get(path);
    const end = item.indexOf("\n");
    const [modified = 0, stamp = 1] = item.slice(0, end).split(" ").map(Number);
    return { content: item.slice(end + 1), modified, stamp };
  }

  /** @param {string} path */
  describe(path) {
    const entry = this.find(path);
    return entry && { size: entry.content.length, modified: entry.modified, stamp: entry.stamp };
  }

  /** @param {string} path */
  read(path) {
    const content = this.find(path)?.content;
    return typeof content === "string" ? new TextEncoder().encode(content) : content;
  }

  /** @param {string} folder */
  list(folder) {
    const start = `${this.resolve(folder)}/`;
    const kept = Object.keys(storage() ?? {})
      .filter((key) => key.startsWith(ITEM_PREFIX))
      .map((key) => key.slice(ITEM_PREFIX.length));
    return [...kept, ...this.memory.keys()]
      .filter((path) => path.startsWith(start))
      .map((path) => path.slice(start.length))
      .filter((name) => !name.includes("/"))
      .sort();
  }

  /**
   * @param {string} path
   * @param {Uint8Array<ArrayBuffer>} bytes
   * @returns {Written}
   */
  write(path, bytes) {
    path = this.resolve(path);
    if (path.startsWith(DOWNLOADS)) {
      this.listener.download(path.slice(DOWNLOADS.length), bytes);
      return Written.WELL;
    }
    if (!path.startsWith(KEPT)) return Written.NO_FOLDER;
    const [modified, stamp] = [Math.floor(Date.now() / 1000), randomId()];
    // The player was told at the start. Only a scene, which would seem saved, fails each time.
    if (!storage() && !path.startsWith(SCENES)) {
      this.memory.set(path, { content: bytes, modified, stamp });
      return Written.WELL;
    }
    const head = `${modified} ${stamp}\n`;
    try {
      localStorage.setItem(ITEM_PREFIX + path, head + new TextDecoder().decode(bytes));
      return Written.WELL;
    } catch (error) {
      const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
      this.listener.storageFailed(isFull ? "full" : "forbidden");
      return isFull ? Written.FULL : Written.FORBIDDEN;
    }
  }

  /** @param {string} path */
  remove(path) {
    path = this.resolve(path);
    if (!path.startsWith(KEPT)) return false;
    storage()?.removeItem(ITEM_PREFIX + path);
    this.memory.delete(path);
    return true;
  }

  /**
   * @param {string} from
   * @param {string} to
   */
  rename(from, to) {
    const bytes = this.read(from);
    return !!bytes && this.write(to, new Uint8Array(bytes)) === Written.WELL && this.remove(from);
  }

  /**
   * Holds a file from outside, in place of the last, and gives its path.
   * @param {string} name
   * @param {Uint8Array} content
   */
  admit(name, content) {
    if (this.admitted) this.memory.delete(this.admitted);
    this.admitted = this.resolve(name);
    this.memory.set(this.admitted, { content, modified: 0, stamp: 0 });
    return this.admitted.slice(1);
  }
}
