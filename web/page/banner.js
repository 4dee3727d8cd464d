// What the page itself must tell the player, over the game.
import { element } from "./dom.js";

const banner = element("banner", HTMLElement);
const linkField = element("banner-link", HTMLInputElement);
export const downloadButton = element("banner-download", HTMLButtonElement);

element("banner-close", HTMLButtonElement).addEventListener("click", () => {
  banner.hidden = true;
});

/**
 * @param {string} text
 * @param {{link?: string, offersDownload?: boolean}} [extras]
 */
export function showBanner(text, { link = "", offersDownload = false } = {}) {
  element("banner-text", HTMLElement).textContent = text;
  linkField.value = link;
  linkField.hidden = !link;
  downloadButton.hidden = !offersDownload;
  banner.hidden = false;
  if (link) {
    linkField.focus();
    linkField.select();
  }
}

/** @param {Event} event */
export const isInBanner = (event) => event.target instanceof Node && banner.contains(event.target);
