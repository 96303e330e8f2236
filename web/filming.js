// Has the app draw a film on the canvas, a frame at a time and at the film's own size. recorder.js encodes it.

import { element, longestSide, messageOf } from "./loader.js";
import { say } from "./messages.js";
import { importLater } from "./site.js";

const canvas = /** @type {HTMLCanvasElement} */ (element("canvas"));
const dialog = /** @type {HTMLDialogElement} */ (element("recording"));

/** @type {Record<string, string>} */
const SIZES = { "480p": "854x480", "720p": "1280x720", "1080p": "1920x1080", "1440p": "2560x1440", "4k": "3840x2160" };

/** In pixels. */
const MIN_SIDE = 64;
const MAX_FPS = 120;

/** The length is limited because the whole video is held in memory. */
const MAX_SECONDS = 1200;

/** A new size takes a few frames to reach the canvas, and then the overlay's panels. */
const FRAMES_TO_SETTLE = 6;

/** @type {(() => void) | undefined} */
let onFrame;

/** Call it straight after each frame, while the canvas can be read. */
export const frameWasDrawn = () => onFrame?.();

/** @param {string} size */
function parseSize(size) {
  const sides = (SIZES[size.toLowerCase()] ?? size).split(/[x×]/i).map(Number);
  const [width = 0, height = 0] = sides;
  const most = longestSide();
  const isAllowed = (/** @type {number} */ side) => side >= MIN_SIDE && side <= most && side % 2 === 0;
  if (sides.length === 2 && sides.every(isAllowed)) return { width, height };
  throw new RangeError(say("bad-video-size", { limit: most }));
}

/**
 * @template T
 * @param {typeof import("./hanoi.js")} app
 * @param {string} size
 * @param {(film: {picture: OffscreenCanvas, seconds: number, hasSound: boolean, draw: (time?: number, period?: number) => Promise<void>}) => Promise<T>} job
 */
async function withFilm(app, size, job) {
  const { width, height } = parseSize(size);
  const [seconds = 0, hasSound] = app.begin_film();
  const picture = new OffscreenCanvas(width, height);
  const { style } = element("stage");
  const context = picture.getContext("2d", { alpha: false });
  /** @param {number} [time] @param {number} [period] @returns {Promise<void>} */
  const draw = (time, period = 0) =>
    new Promise((resolve) => {
      onFrame = () => {
        onFrame = undefined;
        context?.drawImage(canvas, 0, 0, width, height);
        resolve();
      };
      app.show_film_at(time, period);
    });
  try {
    const across = width / devicePixelRatio;
    const down = height / devicePixelRatio;
    const scale = Math.min(innerWidth / across, innerHeight / down);
    const shift = `translate(${(innerWidth - across * scale) / 2}px, ${(innerHeight - down * scale) / 2}px)`;
    Object.assign(style, { width: `${across}px`, height: `${down}px`, transform: `${shift} scale(${scale})` });
    for (let frame = 0; frame < FRAMES_TO_SETTLE; frame += 1)
      await new Promise(requestAnimationFrame).then(() => draw());
    return await job({ picture, seconds, hasSound: Boolean(hasSound), draw });
  } finally {
    Object.assign(style, { width: "", height: "", transform: "" });
    app.end_film();
  }
}

/** @param {typeof import("./hanoi.js")} app @param {string} size */
export const takeStill = (app, size) => withFilm(app, size, ({ picture }) => picture.convertToBlob());

/**
 * @param {typeof import("./hanoi.js")} app
 * @param {import("./embed.js").RecordOptions} options
 * @returns {Promise<Blob>}
 */
export async function record(app, { format, size = "720p", fps = 30 }) {
  if (!("VideoEncoder" in window)) {
    throw new Error(say("no-video-encoder"));
  }
  if (![undefined, "mp4", "webm"].includes(format)) throw new RangeError(say("bad-video-format"));
  if (!(fps >= 1 && fps <= MAX_FPS)) throw new RangeError(say("bad-video-rate"));
  /** @type {typeof import("./recorder.js")} */
  const { startVideo } = await importLater("recorder.js").catch((error) => {
    throw new Error(say("encoder-not-downloaded", { reason: messageOf(error) }));
  });
  return withFilm(app, String(size), async ({ picture, seconds, hasSound, draw }) => {
    if (seconds > MAX_SECONDS) throw new RangeError(say("page-video-too-long", { limit: MAX_SECONDS / 60 }));
    const count = Math.max(1, Math.round(seconds * fps));
    const progress = /** @type {HTMLProgressElement} */ (dialog.querySelector("progress"));
    const video = await startVideo(picture, { format, fps, hasSound }, say);
    progress.value = 0;
    dialog.ariaLabel = say("making-the-video");
    Object.assign(dialog.querySelector("span") ?? {}, { textContent: say("making-the-video") });
    Object.assign(dialog.querySelector("button") ?? {}, { textContent: say("cancel") });
    // A modal dialog takes the focus, which an embedded frame must not take from the page around it.
    if (document.hasFocus()) dialog.showModal();
    else dialog.setAttribute("open", "");
    try {
      if (hasSound) video.addSound(app.film_sound(count / fps));
      for (let frame = 0; frame < count; frame += 1) {
        if (!dialog.open) throw new DOMException(say("video-cancelled"), "AbortError");
        // The last frame shows the very end.
        const isLast = frame > 0 && frame + 1 === count;
        await (isLast ? draw(seconds) : draw(frame / fps, 1 / fps));
        await video.addFrame(frame);
        progress.value = (frame + 1) / count;
      }
      return await video.finish();
    } catch (error) {
      await video.cancel();
      throw error;
    } finally {
      dialog.close();
    }
  });
}
