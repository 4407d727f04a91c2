// Sets a row of the reader's text beside its notes. His characters become text nodes, all of them
// and no others: whatever we add within a row is drawn by CSS, so a copy of it is still his text.

import { make } from "../widget/dom.js";
import { colourOf, link, signNote, statementNote } from "./notes.js";

/** @import { Margin, Piece, Reading } from "./types.js" */

/**
 * @param {Margin} margin
 * @param {Piece} piece
 * @param {Set<string>} met The terms already linked in this row.
 */
function drawn(margin, piece, met) {
  if (typeof piece === "string") return piece;
  const [words, kind, id] = piece;
  switch (kind) {
    case "from":
      return make("span", { "data-from": id, "data-label": id + 1 });
    case "to":
      return make("span", { "data-to": id });
    case "page":
      return make("span", { class: "page", "data-label": id });
    case "game": {
      const game = margin.games[id];
      return link(game, words, { class: "term game", "aria-description": game.text });
    }
    case "term": {
      const term = margin.terms[id];
      if (term.everyday && met.has(id)) return words;
      met.add(id);
      return link(term, words, { class: "term", "aria-description": term.text });
    }
    case "card": {
      const { sign, name } = margin.cards[id];
      const look = /[♠-♧]/.test(words) || words.length < 3 ? "card-sign" : "named-card";
      const attributes = { class: `${look} ${colourOf(sign)}`, "data-label": sign, title: name };
      return make("span", attributes, words);
    }
    case "lost-sign": {
      const { cards, standing, reason, evidence } = margin.signs[id];
      const signs = cards.map((code) => margin.cards[code].sign);
      return link(margin.statements[evidence[0]], words, {
        class: `term lost ${colourOf(signs[0])}`,
        "data-label": signs[0][0],
        "aria-description": `We restore ${signs.join(" ")}, as ${standing}. ${reason}`,
      });
    }
  }
}

/**
 * @param {Reading} reading
 * @param {Piece[]} pieces
 */
export function row({ margin, matches }, pieces) {
  const met = new Set();
  const marked = pieces.filter((piece) => typeof piece !== "string");
  const signs = new Set(marked.filter(([, kind]) => kind === "lost-sign").map(([, , id]) => id));
  const notes = [
    ...matchesIn(pieces).map((number) => statementNote(margin, matches[number], number)),
    ...[...signs].map((id) => signNote(margin, margin.signs[id])),
  ];
  return make(
    "div",
    { class: "row" },
    make("div", { class: "words" }, ...pieces.map((piece) => drawn(margin, piece, met))),
    notes.length > 0 && make("ul", { class: "notes", "aria-label": "Our notes" }, ...notes),
  );
}

/**
 * The numbers of the matches that begin among these pieces.
 * @param {Piece[]} pieces
 */
export function matchesIn(pieces) {
  return pieces.flatMap((piece) => (Array.isArray(piece) && piece[1] === "from" ? [piece[2]] : []));
}

/**
 * Light up the words to which a note belongs, where the browser can.
 * @param {Element} within
 * @param {EventTarget | null} target
 */
export function highlight(within, target) {
  const note = target instanceof Element && target.closest("[data-match]");
  const number = note instanceof HTMLElement && note.dataset.match;
  const [from, to] = ["from", "to"].map((end) => within.querySelector(`[data-${end}="${number}"]`));
  CSS.highlights?.delete("passage");
  if (!from || !CSS.highlights) return;
  const passage = new Range();
  passage.setStartAfter(from);
  passage.setEndBefore(to ?? within.lastChild ?? from);
  // A passage may run over several rows, whose notes lie between and stay unlit.
  const stretches = [...within.querySelectorAll(".words")]
    .filter((words) => passage.intersectsNode(words))
    .map((words) => {
      const range = new Range();
      range.selectNodeContents(words);
      if (words.contains(from)) range.setStartAfter(from);
      if (to && words.contains(to)) range.setEndBefore(to);
      return range;
    });
  CSS.highlights.set("passage", new Highlight(...stretches));
}
