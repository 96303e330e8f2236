// What only the page can do for the overlay: the clipboard, files, full screen and videos.

import { record, takeStill } from "./filming.js";
import { supplyOwnFiles } from "./lesson.js";
import { element, messageOf } from "./loader.js";
import { rememberList } from "./memory.js";

const canvas = /** @type {HTMLCanvasElement} */ (element("canvas"));

const MAX_FILE_BYTES = 64 << 20;

/** @param {string} query */
export const address = (query) => location.href.replace(/[?#].*/, "") + (query && `?${query}`);

/** @param {Blob} blob @param {string} name */
function download(blob, name) {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(blob), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** @param {string} query */
function embedCode(query) {
  const frame = Object.assign(document.createElement("iframe"), {
    title: "Tower of Hanoi",
    width: "100%",
    height: "480",
  });
  const more = {
    src: address(query),
    loading: "lazy",
    frameborder: "0",
    allow: "fullscreen; clipboard-write; autoplay",
  };
  for (const [name, value] of Object.entries(more)) frame.setAttribute(name, value);
  return frame.outerHTML;
}

/**
 * @param {typeof import("./hanoi.js")} app
 * @returns {() => void} serves the overlay's requests; call it straight after a frame, while the canvas can be read
 */
export function setUpRequests(app) {
  /** @param {() => unknown} job */
  const attempt = async (job) => {
    try {
      await job();
    } catch (error) {
      app.act(error instanceof DOMException && error.name === "AbortError" ? "tell" : "complain", messageOf(error));
    }
  };

  /** If the clipboard refuses, the text is offered in a box. @param {string} text @param {string} done */
  async function copy(text, done) {
    try {
      await navigator.clipboard.writeText(text);
      app.act("tell", done);
    } catch {
      prompt("Copy this:", text);
    }
  }

  /** A lesson comes with the fonts, pictures and sounds that it names. @param {File[]} files */
  async function open(files) {
    const lesson = files.find(({ name }) => /\.toml$/i.test(name));
    const file = lesson ?? files[0];
    if (!file) return;
    if (file.size > MAX_FILE_BYTES)
      throw new Error("a file may have 64 MiB here; hanoi check judges a list of any length");
    const bytes = new Uint8Array(await file.arrayBuffer());
    if (lesson) await supplyOwnFiles(app, lesson, files);
    else rememberList(bytes);
    app.open_file(file.name, bytes);
  }

  /** @param {string} text */
  const check = (text) => open([new File([text], "pasted.txt")]);

  const picker = Object.assign(document.createElement("input"), { type: "file", multiple: true });
  picker.addEventListener("change", () =>
    attempt(() => open([...(picker.files ?? [])]).finally(() => (picker.value = ""))),
  );

  const requests = {
    fullscreen: () =>
      document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen(),
    screenshot: () => canvas.toBlob((blob) => blob && download(blob, "hanoi.png")),
    /** @param {string} name @param {string} text */
    save: (name, text) => {
      download(new Blob([text]), name);
      // A page is never told whether the browser, or the visitor, goes through with it.
      app.act("tell", `Look for ${name} in your downloads`);
    },
    open: () => picker.click(),
    async paste() {
      const refusal = "this browser does not hand over the clipboard; press Ctrl+V, or choose the file";
      await check(
        await (navigator.clipboard?.readText() ?? Promise.reject()).catch(() => Promise.reject(new Error(refusal))),
      );
    },
    /** @param {boolean} isStill @param {string} size */
    async exportAs(isStill, size) {
      const file = await (isStill ? takeStill(app, size) : record(app, { size }));
      download(file, `hanoi.${file.type.replace(/^\w+\/|;.*/g, "")}`);
    },
    /** @param {string} message */
    complain: (message) => app.act("complain", message),
    redraw: () => app.use_control("0", "show", ""),
    copy,
    /** @param {string} query @param {string | null} leftOut */
    copyLink: (query, leftOut) => copy(address(query), leftOut ? `Link copied. ${leftOut}` : "Link copied"),
    /** @param {string} query */
    copyEmbedCode: (query) => copy(embedCode(query), "Embed code copied. Paste it into your page's HTML."),
  };

  const isLocked = () => document.documentElement.classList.contains("locked");
  addEventListener("dragover", (event) => isLocked() || event.preventDefault());
  addEventListener("drop", (event) => {
    if (isLocked()) return;
    event.preventDefault();
    const files = [...(event.dataTransfer?.files ?? [])];
    attempt(() => open(files));
  });
  /** @param {ClipboardEvent} event */
  const onPaste = ({ target, clipboardData }) => {
    const text = clipboardData?.getData("text");
    // A figure with no controls is its author's.
    const isOpen = element("controls").querySelector("button") && !(target instanceof HTMLInputElement);
    if (text && isOpen) attempt(() => check(text));
  };
  addEventListener("paste", onPaste, { capture: true });

  return () => {
    for (const [name, ...details] of JSON.parse(app.take_requests(navigator.userAgent.includes("Windows")))) {
      attempt(() => Reflect.get(requests, name)(...details));
    }
  };
}
