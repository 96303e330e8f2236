// What only the page can do for the overlay: the clipboard, files, full screen and videos.

import { record, takeStill } from "./filming.js";
import { fetchProgram, supplyOwnFiles } from "./lesson.js";
import { element, isInEditor, messageOf } from "./loader.js";
import { keepLessonFiles } from "./lesson-files.js";
import { say } from "./messages.js";
import { embedded, tellHost } from "./surroundings.js";
import { awaitDownload } from "./turns.js";

const canvas = /** @type {HTMLCanvasElement} */ (element("canvas"));

const MAX_FILE_BYTES = 64 << 20;

/** How long a download's object URL stays valid. */
const DOWNLOAD_URL_MS = 60_000;

/** @param {string} query */
export const address = (query) => location.href.replace(/[?#].*/, "") + (query && `?${query}`.replace("?#", "#"));

/** @param {Blob} blob @param {string} name */
function download(blob, name) {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(blob), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_URL_MS);
}

/** @param {string} query */
function embedCode(query) {
  const frame = Object.assign(document.createElement("iframe"), {
    title: say("title"),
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
      const wasCancelled = error instanceof DOMException && error.name === "AbortError";
      app.send({ type: wasCancelled ? "tell" : "complain", message: messageOf(error) });
    }
  };

  /** If the clipboard refuses, the text is offered in a box. @param {string} text @param {string} confirmation */
  async function copy(text, confirmation) {
    try {
      await navigator.clipboard.writeText(text);
      app.send({ type: "tell", message: confirmation });
    } catch {
      prompt(say("copy-this"), text);
    }
  }

  /** A lesson comes with the fonts, pictures and sounds that it names. @param {File[]} files */
  async function open(files) {
    // A translation has a longer name than its lesson.
    const [lesson] = files.filter(({ name }) => /\.toml$/i.test(name)).sort((a, b) => a.name.length - b.name.length);
    const file = lesson ?? files[0];
    if (!file) return;
    if (file.size > MAX_FILE_BYTES) throw new Error(say("page-list-too-large"));
    const bytes = new Uint8Array(await file.arrayBuffer());
    if (lesson) await supplyOwnFiles(app, lesson, files);
    app.open_file(file.name, bytes);
    if (lesson) await keepLessonFiles(files);
  }

  /** @param {string} text */
  const check = (text) => open([new File([text], "pasted.txt")]);

  const picker = Object.assign(document.createElement("input"), { type: "file", multiple: true });
  picker.addEventListener("change", () =>
    attempt(() => open([...(picker.files ?? [])]).finally(() => (picker.value = ""))),
  );

  async function paste() {
    const text = await navigator.clipboard?.readText?.().catch(() => undefined);
    if (text === undefined) throw new Error(say("clipboard-withheld"));
    await check(text);
  }

  /** An iPhone has no full screen, and a frame may be denied it. The nearest thing is done there. */
  async function toggleFullScreen() {
    if (document.fullscreenElement) await document.exitFullscreen();
    else if (document.fullscreenEnabled) await document.documentElement.requestFullscreen();
    else if (document.documentElement.classList.contains("hosted")) tellHost("fill");
    else if (embedded) window.open(address(JSON.parse(app.snapshot(false)).link));
    else app.send({ type: "tell", message: say("full-screen-from-home-screen") });
  }

  /** @param {import("./protocol.js").PageRequest} request @returns {Promise<void>} */
  async function serve(request) {
    switch (request.type) {
      case "fullscreen":
        return toggleFullScreen();
      case "screenshot":
        return canvas.toBlob((blob) => blob && download(blob, "hanoi.png"));
      case "copyLink":
        return copy(address(request.query), request.confirmation);
      case "copyEmbedCode":
        return copy(embedCode(request.query), request.confirmation);
      case "copy":
        return copy(request.text, request.confirmation);
      case "download":
        download(new Blob([request.text]), request.name);
        return app.send({ type: "tell", message: request.confirmation });
      case "fetchProgram":
        return awaitDownload(
          (signal) => fetchProgram(request.address, signal),
          (bytes) => app.open_program(request.address, bytes),
        );
      case "chooseFiles":
        return picker.click();
      case "paste":
        return paste();
      case "export": {
        const file = await (request.isStill ? takeStill(app, request.size) : record(app, { size: request.size }));
        return download(file, `hanoi.${file.type.replace(/^\w+\/|;.*/g, "")}`);
      }
      default:
        return /** @satisfies {never} */ (request);
    }
  }

  // A figure stays as its author set it up. The browser mustn't open the file in its place either.
  const isFixed = () => document.documentElement.matches(".locked, .figure");
  addEventListener("dragover", (event) => {
    event.preventDefault();
    if (isFixed() && event.dataTransfer && !isInEditor(event)) event.dataTransfer.dropEffect = "none";
  });
  addEventListener(
    "drop",
    (event) => {
      const files = [...(event.dataTransfer?.files ?? [])];
      // Text that is dropped on the editor is the editor's, but a file is opened.
      if (isInEditor(event) && files.length === 0) return;
      event.preventDefault();
      event.stopPropagation();
      if (!isFixed()) attempt(() => open(files));
    },
    { capture: true },
  );
  /** @param {ClipboardEvent} event */
  const onPaste = (event) => {
    const { target, clipboardData } = event;
    const text = clipboardData?.getData("text");
    const isForField = target instanceof HTMLInputElement || isInEditor(event);
    if (text && !isForField && !isFixed()) attempt(() => check(text));
  };
  addEventListener("paste", onPaste, { capture: true });

  return () => {
    const requests = JSON.parse(app.take_requests(navigator.userAgent.includes("Windows")));
    for (const request of requests) attempt(() => serve(request));
  };
}
