// Fetches Python when it is first needed, and keeps it in a sandboxed frame: with no origin, no storage and no network.

import { download } from "./download.js";
import { messageOf } from "./loader.js";
import { say } from "./messages.js";
import { addressOf } from "./site.js";

const SCRIPT = "python-worker.js";
const FILES = [SCRIPT, "pyodide.asm.wasm", "python_stdlib.zip", "tracer.zip"];

/** A frame that says nothing for this long is not going to. */
const STARTING_MS = 90_000;

/** After its last message, a program that has not let go of the worker in this time is ended with it. */
const GRACE_MS = 1000;

/** @typedef {{batch?: string, isIdle?: boolean, failure?: string}} Reply */

/** What has been fetched is kept, so that neither a second try nor a new worker fetches it again. @type {Record<string, ArrayBuffer>} */
const fetched = {};

/** @param {string} name @param {(bytes: number) => void} onPiece */
async function fetchFile(name, onPiece) {
  const file = await download(addressOf(name), onPiece).catch((error) => {
    throw new Error(say("python-download-failed", { reason: messageOf(error) }));
  });
  fetched[name] = await file.arrayBuffer();
}

/** @param {(part: number) => void} onProgress */
async function downloadAll(onProgress) {
  // The size is written in at build time: a Content-Length would be that of the compressed copy.
  const total = Number(document.body.dataset.pythonBytes);
  let bytes = Object.values(fetched).reduce((sum, file) => sum + file.byteLength, 0);
  const count = (/** @type {number} */ more) => onProgress(Math.min((bytes += more) / total, 0.99));
  const outcomes = await Promise.allSettled(
    FILES.filter((name) => !fetched[name]).map((name) => fetchFile(name, count)),
  );
  const failure = outcomes.find((outcome) => outcome.status === "rejected");
  if (failure) throw failure.reason;
}

export class Python {
  #frame = Object.assign(document.createElement("iframe"), { hidden: true });
  #channel = new MessageChannel();
  #hasEnded = false;

  /** @param {(part: number) => void} onProgress from 0 to 1; at 1 it is starting */
  static async start(onProgress) {
    await downloadAll(onProgress);
    onProgress(1);
    const python = new Python();
    await python.#open().catch((error) => {
      python.end();
      throw new Error(say("python-does-not-start", { reason: messageOf(error) }));
    });
    return python;
  }

  get hasEnded() {
    return this.#hasEnded;
  }

  #open() {
    const { [SCRIPT]: script, ...files } = fetched;
    const finished = new AbortController();
    this.#frame.sandbox.add("allow-scripts");
    this.#frame.src = addressOf("python.html").href;
    this.#frame.addEventListener("load", () => {
      const delivery = { script: new TextDecoder().decode(script), files };
      this.#frame.contentWindow?.postMessage(delivery, "*", [this.#channel.port2]);
    });
    document.body.append(this.#frame);
    return new Promise((resolve, reject) => {
      this.#channel.port1.onmessage = resolve;
      /** @param {MessageEvent} event */
      const onFailure = ({ source, data }) => source === this.#frame.contentWindow && reject(new Error(data.failure));
      addEventListener("message", onFailure, { signal: finished.signal });
      setTimeout(() => reject(new Error(say("python-is-silent"))), STARTING_MS);
    }).finally(() => finished.abort());
  }

  /** Removing the frame ends its worker, whatever that is doing. */
  end() {
    this.#hasEnded = true;
    this.#channel.port1.close();
    this.#frame.remove();
  }

  /**
   * Resolves once Python is idle or has been ended, with how the run ended unless the tracer has said so itself.
   * @param {string} order
   * @param {{seconds: number, take: (batch: string) => boolean, signal: AbortSignal}} options
   *   `take` says whether the run is over
   * @returns {Promise<unknown>}
   */
  run(order, { seconds, take, signal }) {
    return new Promise((resolve) => {
      let timer = 0;
      const abort = () => stop({ limit: "patience" });
      /** @param {unknown} end */
      const settle = (end) => {
        clearTimeout(timer);
        signal.removeEventListener("abort", abort);
        resolve(end);
      };
      /** @param {unknown} end */
      const stop = (end) => {
        this.end();
        settle(end);
      };
      /** @param {number} milliseconds */
      const allow = (milliseconds) => {
        clearTimeout(timer);
        timer = window.setTimeout(() => stop({ limit: "time" }), milliseconds);
      };
      let isOver = false;
      this.#channel.port1.onmessage = (/** @type {MessageEvent<Reply>} */ { data }) => {
        if (data?.isIdle) settle("finished");
        else if (typeof data?.batch !== "string") stop({ gave_up: String(data?.failure).toWellFormed() });
        else if (!isOver && (isOver = take(data.batch))) allow(GRACE_MS);
      };
      signal.addEventListener("abort", abort);
      allow(1000 * seconds);
      this.#channel.port1.postMessage(order);
    });
  }
}
