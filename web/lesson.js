// Fetches a lesson that is named by its address, and the files that it names. The browser decodes them.

import { DownloadError, download } from "./download.js";
import { aboutLanguage } from "./early-words.js";
import { loadLanguage } from "./languages.js";
import { messageOf } from "./loader.js";
import { say } from "./messages.js";
import { embedded } from "./surroundings.js";

const MAX_BYTES = {
  lesson: 1 << 20,
  translation: 1 << 20,
  program: 1 << 20,
  font: 64 << 20,
  picture: 64 << 20,
  sound: 64 << 20,
};
/** In pixels. A picture with a longer side is refused. */
const MAX_SIDE = 8192;
/** In pixels. A picture with a longer side is scaled down to this. */
const KEPT_SIDE = 2048;
const MAX_INT16 = 32767;
/** Decoded sound is held in memory, at 11 MB a minute. */
const MAX_SOUND_SECONDS = 1800;
export const RATE = 48_000;

/** @typedef {keyof typeof MAX_BYTES} Kind */

/** @param {Kind} kind */
const tooLarge = (kind) => new Error(say("download-too-large", { limit: MAX_BYTES[kind] >> 20 }));

const hostOrigin = () => location.ancestorOrigins?.[0] ?? (document.referrer && new URL(document.referrer).origin);

/**
 * A link may make the page fetch only from its own origin, and an embed from its host's too.
 * @param {URL} url @param {Kind} kind @param {AbortSignal} [signal]
 */
async function fetchFile(url, kind, signal) {
  const isOwn = url.origin === location.origin;
  const isHttp = /^https?:$/.test(url.protocol);
  const isFromHost = () => embedded && url.origin === hostOrigin();
  const isAllowed = isHttp && (isOwn || isFromHost());
  if (!isAllowed) throw new Error(say("download-from-other-site"));
  let size = 0;
  /** @param {number} bytes */
  const count = (bytes) => {
    size += bytes;
    if (size > MAX_BYTES[kind]) throw tooLarge(kind);
  };
  return download(url, count, isOwn ? { mode: "same-origin", signal } : { redirect: "error", signal });
}

/** What follows the file's name in a message. @param {unknown} error */
function failureOf(error) {
  if (error instanceof DownloadError) return say("download-failed", { reason: error.message });
  return error instanceof TypeError ? say("download-is-no-address") : messageOf(error);
}

/** @param {Blob} file */
async function decodePicture(file) {
  const bitmap = await createImageBitmap(file).catch(() => {
    throw new Error(say("page-picture-unreadable"));
  });
  const side = Math.max(bitmap.width, bitmap.height);
  if (side > MAX_SIDE) throw new Error(say("page-picture-too-large", { side, limit: MAX_SIDE }));
  const scaled = (/** @type {number} */ length) => Math.ceil(length * Math.min(1, KEPT_SIDE / side));
  const width = scaled(bitmap.width);
  const height = scaled(bitmap.height);
  const canvas = /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(width, height).getContext("2d"));
  canvas.imageSmoothingQuality = "high";
  canvas.drawImage(bitmap, 0, 0, width, height);
  return { buffer: canvas.getImageData(0, 0, width, height).data.buffer, width };
}

/** To 16-bit stereo. @param {Blob} file @param {{seconds: number}} total */
async function decodeSound(file, total) {
  const sound = await new OfflineAudioContext(2, 1, RATE).decodeAudioData(await file.arrayBuffer()).catch(() => {
    throw new Error(say("page-sound-unreadable"));
  });
  total.seconds += sound.duration;
  if (total.seconds > MAX_SOUND_SECONDS) {
    throw new Error(say("page-sound-too-long", { limit: MAX_SOUND_SECONDS / 60 }));
  }
  const samples = new Int16Array(2 * sound.length);
  for (const side of [0, 1]) {
    const channel = sound.getChannelData(Math.min(side, sound.numberOfChannels - 1));
    channel.forEach((sample, index) => (samples[2 * index + side] = MAX_INT16 * Math.max(-1, Math.min(1, sample))));
  }
  return { buffer: samples.buffer, width: 0 };
}

/**
 * Gives the app one file, or the reason why it can't be had.
 * @param {typeof import("./hanoi.js")} app
 * @param {Kind} kind
 * @param {string} name
 * @param {(kind: Kind, name: string) => Promise<Blob>} get
 * @param {{seconds: number}} total of all the lesson's sounds
 */
async function supply(app, kind, name, get, total = { seconds: 0 }) {
  try {
    const file = await get(kind, name);
    if (file.size > MAX_BYTES[kind]) throw tooLarge(kind);
    const decode = kind === "picture" ? decodePicture : kind === "sound" ? decodeSound : null;
    const { buffer, width } = decode ? await decode(file, total) : { buffer: await file.arrayBuffer(), width: 0 };
    app.supply(kind, name, new Uint8Array(buffer), width);
  } catch (error) {
    app.supply(kind, name, new Uint8Array(), 0, failureOf(error));
  }
}

/**
 * Gives the app a lesson and all that it names. It never rejects: the app reports what is wrong, with its line.
 * @param {typeof import("./hanoi.js")} app
 * @param {string} lesson
 * @param {(kind: Kind, name: string) => Promise<Blob>} get
 */
async function supplyLesson(app, lesson, get) {
  const total = { seconds: 0 };
  await supply(app, "lesson", lesson, get);
  /** @type {{files?: [Kind, string][], language?: string, translation?: string}} */
  const { files = [], language, translation } = JSON.parse(app.files_of(lesson));
  if (translation) files.push(["translation", translation]);
  const font = language && aboutLanguage(language)?.hasFont && loadLanguage(language).catch(() => {});
  await Promise.all([font, ...files.map(([kind, name]) => supply(app, kind, name, get, total))]);
}

/** For the lesson on screen. @param {typeof import("./hanoi.js")} app @param {string} address */
export async function fetchTranslation(app, address) {
  await supply(app, "translation", address, (kind) => fetchFile(new URL(address, location.href), kind));
  app.take_translation(address);
}

/** The lesson that a query names, whether by a built-in name or by an address. @param {string} query */
export const lessonIn = (query) =>
  [...new URLSearchParams(query.replace(/#.*/, ""))].findLast(([name]) => name.toLowerCase() === "lesson")?.[1];

/** @param {string | undefined} lesson @returns {lesson is string} */
export const isAddress = (lesson) => /[./\\]/.test(lesson ?? "");

/**
 * @param {typeof import("./hanoi.js")} app
 * @param {string} query
 * @param {AbortSignal} [signal]
 */
export async function fetchLesson(app, query, signal) {
  const address = lessonIn(query);
  if (!isAddress(address)) return;
  return supplyLesson(app, address, async (kind, name) => {
    const lesson = new URL(address, location.href);
    if (kind === "lesson" || kind === "translation") return fetchFile(new URL(name, location.href), kind, signal);
    // In a lesson a name is a file's, in which # and ? mean nothing.
    const file = new URL(name.replace(/[%#?]/g, encodeURIComponent), lesson);
    // Otherwise a host's lesson could name this site's private files, and read them back through record().
    if (file.origin !== lesson.origin) throw new Error(say("download-apart-from-lesson"));
    return fetchFile(file, kind, signal);
  });
}

/** @param {string} address @param {AbortSignal} signal */
export async function fetchProgram(address, signal) {
  try {
    const file = await fetchFile(new URL(address, location.href), "program", signal);
    return new Uint8Array(await file.arrayBuffer());
  } catch (error) {
    throw new Error(say("program-download-failed", { address, reason: failureOf(error) }));
  }
}

/**
 * A browser does not say which folder a chosen file is in, so files are matched by their base names.
 * @param {typeof import("./hanoi.js")} app
 * @param {File} lesson
 * @param {File[]} files
 */
export async function supplyOwnFiles(app, lesson, files) {
  app.forget_files();
  /** @param {Kind} _ @param {string} name */
  const get = async (_, name) => {
    const file = files.find((file) => file.name.normalize() === name.split(/[/\\]/).pop()?.normalize());
    if (!file) throw new Error(say("file-not-chosen"));
    return file;
  };
  const translations = files.filter(({ name }) => name !== lesson.name && /\.toml$/i.test(name));
  await Promise.all(translations.map(({ name }) => supply(app, "translation", name, get)));
  await supplyLesson(app, lesson.name, get);
}
