// The notes in the margin: our statements with their rules and deals, and restored suit signs.

import { make, ROOT } from "../widget/dom.js";

/** @import { Bearing, Link, Margin, Match, Sign } from "./types.js" */

/**
 * @param {Pick<Link, "address">} to
 * @param {string} words
 * @param {Parameters<typeof make>[1]} [attributes]
 */
export function link(to, words, attributes = {}) {
  return make("a", { href: new URL(to.address, ROOT).href, ...attributes }, words);
}

/** @param {string} sign */
export function colourOf(sign) {
  return /[♥♦]/.test(sign) ? "red" : "";
}

/** @param {Bearing} rule */
function bearing(rule) {
  const { deal } = rule;
  const shown = deal && link(deal, "in a deal", { "aria-label": `In a deal: ${deal.text}` });
  return make("li", {}, `${rule.verb} `, link(rule, rule.text), shown && " · ", shown);
}

/**
 * @param {Margin} margin
 * @param {Match} match
 * @param {number} number Its place among the matches.
 */
export function statementNote(margin, match, number) {
  const said = margin.statements[match.statement];
  const source = `${said.witness}, ${margin.games[said.game].name} no. ${said.number}`;
  return make(
    "li",
    { "data-match": number, "data-label": number + 1, tabindex: -1 },
    make("p", {}, said.text),
    make(
      "ul",
      { class: "aside" },
      make("li", {}, link(said, source), !match.same && " (your copy differs)"),
      ...said.rules.map(bearing),
    ),
  );
}

/**
 * @param {Margin} margin
 * @param {Sign} sign
 */
export function signNote(margin, sign) {
  const cards = sign.cards.map((code) => margin.cards[code]);
  const drawn = cards.flatMap(({ sign, name }) => [
    make("span", { class: `card-sign ${colourOf(sign)}`, role: "img", "aria-label": name }, sign),
    " ",
  ]);
  const evidence = sign.evidence.map((id) => {
    const said = margin.statements[id];
    return make("li", {}, link(said, said.witness), `: ${said.text}`);
  });
  const standing = make("span", { class: `standing ${sign.standing}` }, sign.standing);
  return make(
    "li",
    { class: "restored" },
    make(
      "details",
      {},
      make("summary", {}, "Lost sign: ", ...drawn, standing),
      make("p", {}, sign.reason),
      make("ul", { class: "aside" }, ...evidence),
    ),
  );
}
