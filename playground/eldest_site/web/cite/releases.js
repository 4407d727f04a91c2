// Where this release stands among the others.

import { ROOT } from "../widget/dom.js";

export const RELEASE = document.querySelector("[data-release]")?.getAttribute("data-release") ?? "";

/** The folder that holds every release, if this one is frozen there. */
export const RELEASES = ROOT.pathname.endsWith(`/${RELEASE}/`) ? new URL("../", ROOT) : null;

/**
 * One of the JSON files that stand beside the releases, or nothing if it cannot be had.
 * @param {string} address
 */
export async function besideReleases(address) {
  try {
    return RELEASES && (await (await fetch(new URL(address, RELEASES))).json());
  } catch {
    return null;
  }
}
