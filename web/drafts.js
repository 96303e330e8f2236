// Keeps the lesson that is being built: in the tab for a reload and, while it is unsaved, for the next visit too.

import { figure, ifAllowed } from "./storage.js";

const TAB_KEY = `hanoi-draft:${figure}`;

/** New at each load, since a duplicated tab gets a copy of the first one's session. */
const ownKey = `${TAB_KEY}#${Date.now()}-${Math.random().toString(36).slice(2)}`;

/**
 * @param {typeof import("./hanoi.js")} app
 * @returns {() => void} stores the draft if it has changed
 */
export function setUpDrafts(app) {
  /** @type {{draft: string | null, isUnsaved: boolean, hasOffer: boolean} | undefined} */
  let latest;
  /** Where this tab kept its draft before a reload. @type {string | undefined} */
  let formerKey;
  /** @type {string | undefined} */
  let offeredKey;

  ifAllowed(() => {
    const own = JSON.parse(sessionStorage.getItem(TAB_KEY) ?? "null");
    if (!own) return;
    app.resume_draft(own.draft);
    formerKey = own.key;
  });
  ifAllowed(offerNewest);

  function offerNewest() {
    const isAnothers = (/** @type {string} */ key) =>
      key.startsWith(`${TAB_KEY}#`) && key !== formerKey && key !== ownKey;
    const newest = Object.keys(localStorage).filter(isAnothers).sort().at(-1);
    offeredKey = undefined;
    if (!newest) return;
    app.offer_draft(localStorage.getItem(newest) ?? "");
    offeredKey = newest;
  }

  function store() {
    if (!latest) return;
    const { draft, isUnsaved } = latest;
    ifAllowed(() => {
      if (draft) sessionStorage.setItem(TAB_KEY, JSON.stringify({ key: ownKey, draft }));
      else sessionStorage.removeItem(TAB_KEY);
    });
    ifAllowed(() => {
      if (draft && isUnsaved) localStorage.setItem(ownKey, draft);
      else localStorage.removeItem(ownKey);
      if (formerKey) localStorage.removeItem(formerKey);
    });
  }

  // Another tab may have taken up this one's draft, and removed it.
  addEventListener("pagehide", store);
  return () => {
    const changed = app.take_changed_draft();
    if (!changed) return;
    latest = JSON.parse(changed);
    store();
    const takenKey = latest?.hasOffer ? undefined : offeredKey;
    ifAllowed(() => {
      // The other tab's draft is removed only once this tab has stored its own copy.
      if (!takenKey || !localStorage.getItem(ownKey)) return;
      localStorage.removeItem(takenKey);
      offerNewest();
    });
  };
}
