// Tells of a download that has failed while the demo runs, and offers to try it again.

import { element } from "./loader.js";
import { say } from "./messages.js";
import { tellHost } from "./surroundings.js";

const bar = element("problem");

/** @type {(() => void) | undefined} */
let offered;

export function withdrawRetry() {
  if (bar.contains(document.activeElement)) element("canvas").focus({ preventScroll: true });
  offered = undefined;
  bar.hidden = true;
}

/** Says that something is on its way, where its failure would be told. */
export function showWaiting() {
  bar.hidden = false;
  bar.classList.add("waiting");
  element("problem-message").textContent = say("download-under-way");
}

/** @param {string} message @param {() => void} retry it is also called when the network returns */
export function offerRetry(message, retry) {
  offered = retry;
  bar.hidden = false;
  bar.classList.remove("waiting");
  element("problem-message").textContent = message;
  element("problem-retry").textContent = say("retry");
  element("problem-dismiss").ariaLabel = say("dismiss-problem");
  console.warn(`hanoi: ${message}`);
  dispatchEvent(new ErrorEvent("hanoi-error", { message }));
  tellHost("problem", message);
}

function tryAgain() {
  const retry = offered;
  if (!retry) return;
  withdrawRetry();
  retry();
}

element("problem-retry").addEventListener("click", tryAgain);
element("problem-dismiss").addEventListener("click", withdrawRetry);
addEventListener("online", tryAgain);
