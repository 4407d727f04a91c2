// The account of a game: each deal's stakes, payments and scores.

import { button, fill, make } from "../dom.js";
import { ask } from "../engine.js";

/** @import { Happening } from "../types.js" */
/** @import { Viewer } from "../viewer.js" */

export class Account {
  element = make("div", {
    class: "cd-account",
    role: "group",
    "aria-label": "Account",
    tabindex: 0,
  });

  /** @param {Viewer} viewer */
  constructor(viewer) {
    this.viewer = viewer;
  }

  /** @param {string} record */
  async reckon(record) {
    const { viewer, element } = this;
    /** @type {{ deal: number, step: number, entries: Happening[] }[]} */
    const deals = await ask("account", { record });
    const lines = deals.flatMap(({ deal, step, entries }) => {
      const review = () => {
        viewer.go(step);
        viewer.host.scrollIntoView();
        viewer.host.focus({ preventScroll: true });
      };
      const heading = make(
        "span",
        { class: "cd-heading", role: "heading", "aria-level": 2 },
        `Deal ${deal}`,
      );
      return [
        make("div", {}, heading, button("Review", review, { "aria-label": `Review deal ${deal}` })),
        ...entries.map((entry) => viewer.teller.event(entry)),
        !entries.length && make("p", { class: "cd-aside" }, "Nothing is scored."),
      ];
    });
    const focused = element.contains(document.activeElement);
    fill(element, ...lines).scrollTop = element.scrollHeight;
    if (focused) element.focus({ preventScroll: true });
  }
}
