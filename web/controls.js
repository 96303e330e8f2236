// What only the page can do for the overlay, and the plain form that keyboards and screen readers reach with Tab.

import { element } from "./loader.js";
import { touch } from "./surroundings.js";

const canvas = /** @type {HTMLCanvasElement} */ (element("canvas"));
const form = /** @type {HTMLFormElement} */ (element("keyboard"));
const field = /** @type {HTMLInputElement} */ (element("field"));

/** The keys that the demo uses, and that would otherwise scroll the page around it. */
const SCROLLING_KEYS = [" ", "ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Home", "End"];
const MAX_DROP_BYTES = 64 << 20;

/** @param {Blob} blob @param {string} name */
function download(blob, name) {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(blob), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * @param {typeof import("./hanoi.js")} app
 * @param {() => string} link the address of this very moment
 * @returns {() => void} serves the overlay's requests; call it straight after a frame, while the canvas can be read
 */
export function setUpControls(app, link) {
  /** @param {() => unknown} job */
  const attempt = async (job) => {
    try {
      await job();
    } catch (error) {
      app.act("complain", error instanceof Error ? error.message : String(error));
    }
  };

  /** @param {string} setting @param {string} value */
  const enter = (setting, value) => app.act("type", new URLSearchParams({ [setting]: value }).toString());

  /** If the clipboard refuses, the text is offered in a box. @param {string} text @param {string} done */
  async function copy(text, done) {
    try {
      await navigator.clipboard.writeText(text);
      app.act("tell", done);
    } catch {
      prompt("Copy this:", text);
    }
  }

  /** @param {string | null} leftOut */
  const copyLink = (leftOut) => copy(link(), leftOut ? `Link copied. ${leftOut}` : "Link copied");

  /**
   * A canvas composes no dead keys and raises no keyboard, so the overlay's fields hand over to a real input: one that
   * lies on the field or, where a phone's keyboard might cover that, the form's.
   * @param {string} setting @param {string} value @param {string} placeholder @param {number[]} area
   */
  function type(setting, value, placeholder, area) {
    if (touch.matches) {
      [form.setting.value, form.value.value] = [setting, ""];
      form.classList.add("asked");
      form.value.focus({ preventScroll: true });
      return;
    }
    const [left, top, width, height] = area.map((part) => `${part * 100}%`);
    Object.assign(field.style, { left, top, width, height });
    Object.assign(field, { name: setting, defaultValue: value, value, placeholder, ariaLabel: setting, hidden: false });
    field.focus({ preventScroll: true });
    field.select();
  }

  field.addEventListener("keydown", (event) => {
    if (event.key === "Escape") field.value = field.defaultValue;
    if (["Enter", "Escape"].includes(event.key) && !event.isComposing) canvas.focus({ preventScroll: true });
  });
  field.addEventListener("blur", () => {
    if (field.value.trim() && field.value !== field.defaultValue) enter(field.name, field.value);
    [field.value, field.hidden] = [field.defaultValue, true];
  });
  addEventListener("resize", () => field.blur());

  const requests = {
    fullscreen: () =>
      document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen(),
    screenshot: () => canvas.toBlob((blob) => blob && download(blob, "hanoi.png")),
    /** @param {string} list */
    saveMoves: (list) => download(new Blob([list], { type: "text/plain" }), "hanoi-moves.txt"),
    /** @param {string} message */
    complain: (message) => app.act("complain", message),
    type,
    copy,
    copyLink,
  };

  form.setting.append(
    ...app
      .setting_names()
      .split(" ")
      .map((name) => new Option(name)),
  );
  form.link.addEventListener("click", () => copyLink(null));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    enter(form.setting.value, form.value.value);
    if (form.classList.contains("asked")) canvas.focus({ preventScroll: true });
    form.classList.remove("asked");
  });
  canvas.addEventListener("pointerdown", () => form.classList.remove("asked"));

  canvas.addEventListener("keydown", (event) => {
    if (SCROLLING_KEYS.includes(event.key) && !event.altKey && !event.ctrlKey && !event.metaKey) event.preventDefault();
  });
  // Tab is the browser's alone. The overlay would move a focus of its own, which then took Space and the arrows.
  for (const name of /** @type {const} */ (["keydown", "keyup"])) {
    addEventListener(name, (event) => event.key === "Tab" && event.stopPropagation(), { capture: true });
  }
  // A trackpad's pinch arrives as the wheel with Ctrl and no key press, or in Safari as a gesture. The plain wheel
  // stays the page's.
  /** @param {Event} event @param {number} factor */
  const zoom = (event, factor) => {
    event.preventDefault();
    event.stopPropagation();
    app.act("zoom", String(factor));
  };
  /** @param {WheelEvent} event */
  const pinch = (event) => event.ctrlKey && zoom(event, Math.exp(-Math.max(-25, Math.min(25, event.deltaY)) / 100));
  addEventListener("wheel", pinch, { capture: true, passive: false });
  let lastScale = 1;
  canvas.addEventListener("gesturestart", () => (lastScale = 1));
  canvas.addEventListener("gesturechange", (event) => {
    const scale = Number(Reflect.get(event, "scale"));
    if (!touch.matches) zoom(event, scale / lastScale);
    lastScale = scale;
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    const file = event.dataTransfer?.files[0];
    attempt(async () => {
      if (!file) return;
      if (file.size > MAX_DROP_BYTES) throw new Error("a dropped list may have 64 MiB; hanoi check judges any length");
      app.replay(new Uint8Array(await file.arrayBuffer()));
    });
  });

  return () => {
    for (const [name, ...details] of JSON.parse(app.take_requests(navigator.userAgent.includes("Windows")))) {
      attempt(() => Reflect.get(requests, name)(...details));
    }
  };
}
