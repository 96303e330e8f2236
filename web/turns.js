// Keeps a script's calls in order. They wait for the first frame, and for any lesson or program that is being fetched.

import * as app from "./hanoi.js";
import { messageOf } from "./loader.js";
import { offerRetry, showWaiting, withdrawRetry } from "./retry.js";

/** A download that takes no longer than this is not mentioned. */
const QUIET_MS = 700;

/** @type {(() => unknown)[]} */
const waiting = [];
let hasStarted = false;
/** The download that calls are waiting for. @type {AbortController | undefined} */
let awaited;

export const isAwaitingDownload = () => hasStarted && Boolean(awaited);
const isHeld = () => !hasStarted || Boolean(awaited);

/** Shows an error in the demo, for a job whose caller could not catch it. @param {() => unknown} job */
export function orComplain(job) {
  try {
    job();
  } catch (error) {
    console.warn(`hanoi: ${messageOf(error)}`);
    inTurn(() => app.send({ type: "complain", message: messageOf(error) }));
  }
}

/** @param {() => unknown} job it is done at once, unless earlier ones are waiting */
export function inTurn(job) {
  if (isHeld()) waiting.push(job);
  else job();
}

function doWaitingJobs() {
  while (!isHeld() && waiting.length > 0) orComplain(/** @type {() => unknown} */ (waiting.shift()));
}

export function startTurns() {
  hasStarted = true;
  doWaitingJobs();
}

/** Gives up a lesson or a program that another has replaced. */
export function abandonDownload() {
  awaited?.abort();
  withdrawRetry();
}

/**
 * Holds later calls until a download has ended and been opened. If either fails, the visitor can try again.
 * @template T
 * @param {(signal: AbortSignal) => Promise<T>} fetchFiles
 * @param {(files: T) => void} open
 */
export async function awaitDownload(fetchFiles, open) {
  abandonDownload();
  const own = new AbortController();
  awaited = own;
  const delay = setTimeout(() => own.signal.aborted || showWaiting(), QUIET_MS);
  try {
    const files = await fetchFiles(own.signal).finally(() => clearTimeout(delay));
    if (!own.signal.aborted) {
      withdrawRetry();
      open(files);
    }
  } catch (error) {
    if (!own.signal.aborted) offerRetry(messageOf(error), () => awaitDownload(fetchFiles, open));
  }
  if (awaited === own) awaited = undefined;
  doWaitingJobs();
}
