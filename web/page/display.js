// The canvas: its size in the display's own pixels, and what will draw on it.
import { canvas } from "./dom.js";

const LARGEST_SIDE = 8192;

/** @param {number} pixels */
const side = (pixels) => Math.min(Math.max(Math.round(pixels), 1), LARGEST_SIDE);

export function canvasSize() {
  const { width, height } = canvas.getBoundingClientRect();
  return { width: side(width * devicePixelRatio), height: side(height * devicePixelRatio) };
}

/** @param {(width: number, height: number) => void} resize */
export function watchCanvasSize(resize) {
  /** @param {ResizeObserverSize} [exact] */
  function follow(exact) {
    // Only the browser knows which way it rounded; but under an emulated ratio it is far out.
    const { width, height } = canvasSize();
    const isNear =
      exact && Math.abs(exact.inlineSize - width) + Math.abs(exact.blockSize - height) <= 2;
    resize(isNear ? side(exact.inlineSize) : width, isNear ? side(exact.blockSize) : height);
  }
  const observer = new ResizeObserver(([entry]) => follow(entry?.devicePixelContentBoxSize?.[0]));
  if ("devicePixelContentBoxSize" in ResizeObserverEntry.prototype) {
    observer.observe(canvas, { box: "device-pixel-content-box" });
  } else {
    observer.observe(canvas);
    window.addEventListener("resize", () => follow());
  }
}

/** A soft keyboard would cover the lower part, and perhaps the field. */
export function makeRoomForKeyboard() {
  const view = window.visualViewport;
  view?.addEventListener("resize", () => {
    const isCovered = view.scale === 1 && view.height < innerHeight - 1;
    canvas.style.height = isCovered ? `${view.height}px` : "";
  });
}

/** `?renderer=geometry` or `raster` overrules the choice. */
export function hasGpu() {
  const asked = new URLSearchParams(location.search).get("renderer");
  if (asked === "raster") return false;
  const gl = document.createElement("canvas").getContext("webgl");
  const info = gl?.getExtension("WEBGL_debug_renderer_info");
  const device = info ? String(gl?.getParameter(info.UNMASKED_RENDERER_WEBGL)) : "";
  gl?.getExtension("WEBGL_lose_context")?.loseContext();
  const isEmulated = /SwiftShader|llvmpipe|softpipe|Software|Basic Render/i.test(device);
  return !!gl && (asked === "geometry" || !isEmulated);
}
