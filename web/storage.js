// Helpers for the browser's storage: the key of this figure, and a guard for storage that may be forbidden.

import { embedded } from "./surroundings.js";

/** The address of the article around the frame, if the browser lets the frame see it. */
function article() {
  try {
    return parent.location.pathname + parent.location.search;
  } catch {
    return "";
  }
}

/** <hanoi-tower> names its frame after its article. A plain frame on another site can't tell one article from another. */
export const isFigureKnown = !embedded || window.name.startsWith("hanoi-tower") || article() !== "";

/** Tells this figure from others in the same tab, and from the same figure in another article. */
export const figure = location.pathname + (embedded ? `${location.search} ${window.name} ${article()}` : "");

/**
 * Ignores errors. Storage may be full or forbidden, which only means that nothing is restored.
 * @param {() => void} job
 */
export function ifAllowed(job) {
  try {
    job();
  } catch {
    return;
  }
}
