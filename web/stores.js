// Keeps the visitor's programs and their progress in the browser's storage, which all tabs and figures share.

import { messageOf } from "./loader.js";
import { say } from "./messages.js";
import { ifAllowed } from "./storage.js";
import { embedded } from "./surroundings.js";

const NAMES = ["programs", "progress"];

/** @param {typeof import("./hanoi.js")} app @returns {() => void} call it whenever the app may have changed */
export function setUpStores(app) {
  const complainedOf = new Set();

  /** @param {string} name */
  function merge(name) {
    /** @type {string | undefined} */
    let stored;
    ifAllowed(() => (stored = localStorage.getItem(`hanoi-${name}`) ?? undefined));
    return app.merge_store(name, stored);
  }

  /** @param {string} name */
  function store(name) {
    try {
      const merged = merge(name);
      if (!merged) throw new Error(say("store-is-unreadable"));
      localStorage.setItem(`hanoi-${name}`, merged);
    } catch (error) {
      // Many browsers give a frame no storage, and its visitor has not asked for any.
      if (!embedded && !complainedOf.has(name)) app.complain_of_store(name, messageOf(error));
      complainedOf.add(name);
    }
  }

  /** @param {string} name */
  const refresh = (name) => (app.needs_storing(name) ? store(name) : merge(name));
  NAMES.forEach(refresh);
  addEventListener("storage", ({ key }) => NAMES.filter((name) => key === `hanoi-${name}`).forEach(refresh));
  return () => NAMES.filter((name) => app.needs_storing(name)).forEach(store);
}
