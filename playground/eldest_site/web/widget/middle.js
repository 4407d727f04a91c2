// Cards that lie in a row in the middle of the table, where a game has no tricks.

import { card } from "./cards.js";
import { make, words } from "./dom.js";
import { group } from "./pieces.js";

/** @import { Zone } from "./types.js" */

/** @param {Zone} zone */
export function drawMiddle({ label, cards, count }) {
  const row = make("div", { style: `--cards:${count}` }, ...words(cards).map((code) => card(code)));
  return group("cd-middle", label, row, make("span", { "aria-hidden": "true" }, label));
}
