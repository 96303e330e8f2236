// Keeps the files that came with the visitor's own lesson, for a reload. Only IndexedDB takes files of that size.

import { figure } from "./storage.js";

const STORE = "lesson-files";

/** No reload comes as late as this, so older files are removed. */
const KEPT_MS = 24 * 3600 * 1000;

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function openStore() {
  const opening = indexedDB.open("hanoi", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore(STORE, { keyPath: "figure" });
  return (await resultOf(opening)).transaction(STORE, "readwrite").objectStore(STORE);
}

/** Storage may be full or forbidden. A reload then says which file is missing. @param {File[]} files */
export async function keepLessonFiles(files) {
  try {
    const store = await openStore();
    for (const kept of await resultOf(store.getAll())) {
      if (Date.now() - kept.time > KEPT_MS) store.delete(kept.figure);
    }
    await resultOf(store.put({ figure, files, time: Date.now() }));
  } catch {
    return;
  }
}

/** @returns {Promise<File[]>} */
export async function keptLessonFiles() {
  try {
    return (await resultOf((await openStore()).get(figure)))?.files ?? [];
  } catch {
    return [];
  }
}
