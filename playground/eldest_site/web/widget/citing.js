// The Cite button under a table's step. The dialog that it opens is in `../cite/`.

import { make } from "./dom.js";

/** @import { Viewer } from "./viewer.js" */

/** @typedef {{ title: string, key: string, address: string, remark?: string }} Cited */

/**
 * @param {Viewer} viewer
 * @param {() => Cited} cited The step on show.
 */
export function offerCitation(viewer, cited) {
  const cite = make("button", { type: "button", "aria-label": "Cite this step", "data-cite": "" });
  // Before the dialog's own listener, which is on the document.
  cite.addEventListener("click", () => {
    cite.dataset.cite = JSON.stringify(cited());
  });
  viewer.middle.append(cite);
}

/**
 * A step of a published deal. A reader's own steps are no part of the edition.
 * @param {Cited} deal
 * @param {import("./types.js").Place} place
 * @param {boolean} [supplied] Whether the line on show has cards that we supplied.
 * @returns {Cited}
 */
export function citedStep(deal, { step, own = step }, supplied) {
  const remark = supplied
    ? "The table shows cards that we supplied, which are no evidence. This cites the written " +
      "deal, where they are unknown."
    : own > step
      ? `The table shows a line of your own, which is no part of the edition. This cites step ${step} ` +
        "of the written deal, the last that the two share. For a link to your line, press Share."
      : undefined;
  if (!step) return { ...deal, remark };
  const { title, key, address } = deal;
  return {
    title: `${title}, step ${step}`,
    key: `${key}:${step}`,
    address: `${address}#step-${step}`,
    remark,
  };
}
