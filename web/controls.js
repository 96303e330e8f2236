// What only the page can do for the overlay, and the plain form that keyboards and screen readers reach with Tab.

import { element } from "./loader.js";

const canvas = /** @type {HTMLCanvasElement} */ (element("canvas"));
const form = /** @type {HTMLFormElement} */ (element("keyboard"));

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

  /** If the clipboard refuses, the text is offered in a box. @param {string} text @param {string} done @param {string} offer */
  async function copy(text, done, offer) {
    try {
      await navigator.clipboard.writeText(text);
      app.act("tell", done);
    } catch {
      prompt(offer, text);
    }
  }

  /** @type {Record<string, (text: string) => unknown>} */
  const requests = {
    fullscreen: () =>
      document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen(),
    screenshot: () => canvas.toBlob((blob) => blob && download(blob, "hanoi.png")),
    saveMoves: (list) => download(new Blob([list], { type: "text/plain" }), "hanoi-moves.txt"),
    // A canvas raises no keyboard on a phone, so the overlay's fields hand over to the form.
    type(setting) {
      [form.setting.value, form.value.value] = [setting, ""];
      form.classList.add("asked");
      form.value.focus({ preventScroll: true });
    },
    copyLink: () => copy(link(), "Link copied", "Copy this link:"),
    copyCommand: (command) => copy(command, `Copied: ${command}`, "Copy this command:"),
  };

  form.setting.append(
    ...app
      .setting_names()
      .split(" ")
      .map((name) => new Option(name)),
  );
  form.link.addEventListener("click", requests.copyLink);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    attempt(() => app.act("set", new URLSearchParams({ [form.setting.value]: form.value.value }).toString()));
    if (form.classList.contains("asked")) canvas.focus({ preventScroll: true });
    form.classList.remove("asked");
  });
  canvas.addEventListener("pointerdown", () => form.classList.remove("asked"));

  canvas.addEventListener("keydown", (event) => {
    if (SCROLLING_KEYS.includes(event.key) && !event.altKey && !event.ctrlKey && !event.metaKey) event.preventDefault();
  });
  // A trackpad's pinch arrives as Ctrl and the wheel, and is the camera's. The plain wheel stays the page's.
  canvas.addEventListener("wheel", (event) => event.ctrlKey && event.preventDefault(), { passive: false });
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
    for (const [name, text] of JSON.parse(app.take_requests())) attempt(() => requests[name]?.(text));
  };
}
