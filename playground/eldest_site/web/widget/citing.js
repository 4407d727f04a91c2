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
 * @param {number} number The step on show.
 * @param {number} fork The last step that the line on show shares with the written one.
 * @returns {Cited}
 */
export function citedStep(deal, number, fork) {
  const step = Math.min(number, fork);
  const remark =
    number > fork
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
