// Keys and typed text. SDL would swallow every key, so it listens to a hidden element, and is passed
// copies of only those that are not the browser's.
import { isInBanner } from "./banner.js";
import { canvas, element } from "./dom.js";

const sink = element("keys", HTMLElement);
const field = element("typing", HTMLInputElement);

const BROWSER_KEYS = /^(F1|F3|F5|F6|F7|F10|F11|F12|ContextMenu|Browser.*|Audio.*|Media.*)$/;
// With Ctrl or Command: the file's and the editor's commands, and moving by words.
const COMMAND_KEYS = /^([acdgosvxyz]|Arrow.*|Backspace|Delete)$/i;
const MODIFIERS = /^(Shift|Control|Meta|Alt)$/;

// A soft keyboard's Backspace shows only as the loss of this.
const PADDING = " ";

let isTyping = false;
let pasted = "";

/** The text that was last pasted into the page. */
export const lastPasted = () => pasted;

/**
 * The Latin letter of a shortcut, which on a layout with none is the key's place.
 * @param {KeyboardEvent} event
 */
const letterOf = (event) =>
  /^[^ -~]$/.test(event.key) ? event.code.replace(/^Key/, "").toLowerCase() : event.key;

/** @param {KeyboardEvent} event */
function isBrowsers(event) {
  if (BROWSER_KEYS.test(event.key)) return true;
  if (event.getModifierState("AltGraph") || (event.ctrlKey && event.altKey)) return true;
  if (event.ctrlKey || event.metaKey) {
    const letter = letterOf(event);
    return !COMMAND_KEYS.test(letter) || (event.shiftKey && /^[acdo]$/i.test(letter));
  }
  // Shift+Tab is the way out of the game for someone with no mouse.
  return event.altKey || (event.key === "Tab" && event.shiftKey && !isTyping);
}

/**
 * A Mac's Command is the game's Ctrl.
 * @param {string} type
 * @param {{key: string, code: string, keyCode: number, location?: number}} key
 */
function pass(type, { key, code, keyCode, location }) {
  const init =
    key === "Meta"
      ? { key: "Control", code: "ControlLeft", keyCode: 17 }
      : { key, code, keyCode, location };
  sink.dispatchEvent(new KeyboardEvent(type, init));
}

/** @param {{key: string, code: string, keyCode: number}} key */
function tap(key) {
  pass("keydown", key);
  pass("keyup", key);
}

/** @param {KeyboardEvent} event */
function takeKeyDown(event) {
  const isInputMethods = event.isComposing || event.keyCode === 229;
  if (MODIFIERS.test(event.key)) {
    pass("keydown", event);
    return;
  }
  if (isInBanner(event) || isInputMethods || isBrowsers(event)) return;
  const isCommand = event.ctrlKey || event.metaKey;
  if (isCommand && /^v$/i.test(letterOf(event))) {
    pasted = ""; // the paste event follows at once, if there is anything to paste
    tap(event);
    return;
  }
  // A Mac sends no release while Command is held, and a soft keyboard names no place.
  if (event.metaKey || !event.code) {
    tap({ key: event.key, code: event.code || event.key, keyCode: event.keyCode });
  } else {
    pass("keydown", event);
  }
  const types = isTyping && !isCommand && ([...event.key].length === 1 || event.key === "Dead");
  if (!types) event.preventDefault();
}

function resetField() {
  field.value = PADDING;
  field.setSelectionRange(PADDING.length, PADDING.length);
}

/** @param {boolean} typing */
export function setTyping(typing) {
  isTyping = typing;
  if (typing) {
    field.focus({ preventScroll: true });
    resetField();
  } else {
    field.blur();
  }
}

/** @param {import("./carom.js").Game} game */
export function listenToKeys(game) {
  function takeText() {
    if (field.value.startsWith(PADDING)) {
      game._carom_type(game.allocateUTF8(field.value.slice(PADDING.length)));
    } else {
      tap({ key: "Backspace", code: "Backspace", keyCode: 8 });
    }
    resetField();
  }
  window.addEventListener("keydown", takeKeyDown);
  window.addEventListener("keyup", (event) => pass("keyup", event));
  window.addEventListener("paste", (event) => {
    if (isInBanner(event)) return;
    pasted = event.clipboardData?.getData("text/plain") ?? "";
    event.preventDefault();
  });
  field.addEventListener("input", (event) => {
    if (!(event instanceof InputEvent && event.isComposing)) takeText();
  });
  field.addEventListener("compositionupdate", (event) => {
    game._carom_compose(game.allocateUTF8(event.data));
  });
  field.addEventListener("compositionend", () => {
    game._carom_compose(game.allocateUTF8(""));
    takeText();
  });
  // SDL stops a click from moving the focus, which a frame needs to get the keys. A tablet raises
  // its keyboard only for a focus that comes within a touch.
  for (const type of ["mousedown", "touchend"]) {
    window.addEventListener(type, (event) => {
      if (event.target !== canvas) return;
      window.focus();
      if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
      if (isTyping) field.focus({ preventScroll: true });
    });
  }
}
