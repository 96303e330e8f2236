// Every download goes through here, so that each has the same time limit, and a failure that names its cause.

import { say } from "./messages.js";

/** A download has stalled when nothing has arrived for this long. guard.js has the same limit. */
const STALL_SECONDS = 20;

/** Counts the pieces of all downloads together, since a browser makes some wait until others are done. */
let arrivals = 0;

/** Its message is a clause that gives the cause. */
export class DownloadError extends Error {}

/**
 * Rejects if nothing arrives in time. It counts ticks, so that time for which the page was too busy is not counted.
 * @template T
 * @param {Promise<T>} promise
 * @returns {Promise<T>}
 */
export function unlessStalled(promise) {
  let timer = 0;
  let seen = arrivals;
  let silentSeconds = 0;
  const stall = new Promise((_, reject) => {
    timer = window.setInterval(() => {
      silentSeconds = arrivals === seen ? silentSeconds + 1 : 0;
      seen = arrivals;
      if (silentSeconds >= STALL_SECONDS) reject(new DownloadError(say("download-stalled", { limit: STALL_SECONDS })));
    }, 1000);
  });
  return Promise.race([promise, stall]).finally(() => clearInterval(timer));
}

/** A browser gives no reason. But if the server answers at all, then it was the answer that was withheld. @param {URL} url @param {AbortSignal} signal */
async function whyUnanswered(url, signal) {
  const probe = () => fetch(url, { method: "HEAD", mode: "no-cors", signal }).catch(() => null);
  const isWithheld = url.origin !== location.origin && (await probe());
  return isWithheld ? say("download-withheld") : say("download-unreachable");
}

/**
 * The pieces of a file, as they arrive.
 * @param {URL} url
 * @param {RequestInit} options
 * @returns {AsyncGenerator<Uint8Array<ArrayBuffer>, void>}
 */
export async function* piecesOf(url, options = {}) {
  const stop = new AbortController();
  options.signal?.addEventListener("abort", () => stop.abort());
  options.signal?.throwIfAborted();
  try {
    const request = fetch(url, { ...options, signal: stop.signal }).catch(async () => {
      throw new DownloadError(await whyUnanswered(url, stop.signal));
    });
    const response = await unlessStalled(request);
    if (!response.ok || !response.body) throw new DownloadError(say("download-refused", { status: response.status }));
    // Many hosts answer with their own front page for any file that they lack.
    if (response.headers.get("content-type")?.startsWith("text/html"))
      throw new DownloadError(say("download-is-a-page"));
    const reader = response.body.getReader();
    for (;;) {
      const reading = reader.read().catch(() => Promise.reject(new DownloadError(say("download-cut-off"))));
      const piece = await unlessStalled(reading);
      if (piece.done) return;
      arrivals += 1;
      yield piece.value;
    }
  } finally {
    stop.abort();
  }
}

/**
 * @param {URL} url
 * @param {(bytes: number) => void} onPiece it may throw, to end the download
 * @param {RequestInit} [options]
 */
export async function download(url, onPiece = () => {}, options) {
  const pieces = [];
  for await (const piece of piecesOf(url, options)) {
    onPiece(piece.length);
    pieces.push(piece);
  }
  return new Blob(pieces);
}
