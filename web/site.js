// Finds the site's own files, and imports those scripts that are needed only later.

import { DownloadError, download, unlessStalled } from "./download.js";
import { say } from "./messages.js";

export const isOneFile = document.documentElement.hasAttribute("data-one-file");

/**
 * A bundler renames each file, so the npm package lends the single file their addresses.
 * There is no `frameElement` across origins, so no other site can have this one run a script.
 * @type {Record<string, string> | undefined}
 */
const lent = window.frameElement && Reflect.get(window.frameElement, "hanoiFiles");

/** The single file has only the files that it holds or has been lent. @param {string} name */
export function addressOf(name) {
  const address = isOneFile ? (document.getElementById(name)?.dataset.address ?? lent?.[name]) : name;
  if (!address) throw new Error(say("python-not-in-single-file"));
  return new URL(address, location.href);
}

export const hasPython = !isOneFile || Boolean(lent);

/** How often each script has been asked for. A browser remembers a failure, but only by the whole address. */
const tries = new Map();

/** @param {string} name */
async function importOnce(name) {
  const address = addressOf(name);
  if (isOneFile) return import(URL.createObjectURL(new Blob([await download(address)], { type: "text/javascript" })));
  if (tries.has(name)) address.searchParams.set("try", tries.get(name));
  tries.set(name, (tries.get(name) ?? 0) + 1);
  const importing = import(address.href).catch(async () => {
    // A failed import gives no cause, and a download does.
    await download(address);
    throw new DownloadError(say("download-cut-off"));
  });
  return unlessStalled(importing);
}

/** @type {Map<string, any>} */
const imported = new Map();

/** It can be tried again after a failure. @param {string} name */
export async function importLater(name) {
  if (!imported.has(name)) imported.set(name, await importOnce(name));
  return imported.get(name);
}
