// Shows an annotated passage. A whole book is too much for one page, so it is shown in parts.

import { button, fill, make } from "../widget/dom.js";
import { highlight, matchesIn, row } from "./rows.js";

/** @import { Piece, Reading } from "./types.js" */

const PART_CHARACTERS = 25_000;

/** @param {Piece[][]} rows */
function divided(rows) {
  /** @type {Piece[][][]} */
  const parts = [];
  let length = PART_CHARACTERS;
  for (const pieces of rows) {
    if (length >= PART_CHARACTERS) {
      parts.push([]);
      length = 0;
    }
    parts.at(-1)?.push(pieces);
    for (const piece of pieces) length += (typeof piece === "string" ? piece : piece[0]).length;
  }
  return parts;
}

/**
 * @param {Piece[][]} part
 * @param {number} index
 */
function title(part, index) {
  const pages = part.flat().flatMap((it) => (Array.isArray(it) && it[1] === "page" ? [it[2]] : []));
  const range = pages.length > 1 ? `pp. ${pages[0]}–${pages.at(-1)}` : `p. ${pages[0]}`;
  return `Part ${index + 1}${pages.length ? `: ${range}` : ""}`;
}

export class Leaves {
  /** The index of the part on show. */
  shown = 0;
  #body = make("div");

  /**
   * @param {HTMLElement} section
   * @param {Reading} reading
   */
  constructor(section, reading) {
    this.reading = reading;
    this.parts = divided(reading.rows);
    this.turners = this.parts.length > 1 ? ["above", "below"].map((at) => this.#turner(at)) : [];
    for (const type of ["pointerover", "focusin"]) {
      this.#body.addEventListener(type, (event) => highlight(this.#body, event.target));
    }
    fill(section, this.#contents(), this.turners[0], this.#body, this.turners[1]);
  }

  /** @param {number} index */
  show(index) {
    this.shown = Math.max(0, Math.min(index, this.parts.length - 1));
    const rows = (this.parts[this.shown] ?? []).map((pieces) => row(this.reading, pieces));
    this.#body.replaceChildren(...rows, "");
    for (const turner of this.turners) {
      const [previous, list, next] = turner.children;
      previous.ariaDisabled = String(this.shown === 0);
      next.ariaDisabled = String(this.shown === this.parts.length - 1);
      /** @type {HTMLSelectElement} */ (list).selectedIndex = this.shown;
    }
  }

  /** @param {number} match */
  goTo(match) {
    this.show(this.parts.findIndex((part) => matchesIn(part.flat()).includes(match)));
    const note = this.#body.querySelector(`[data-match="${match}"]`);
    if (note instanceof HTMLElement) note.focus({ preventScroll: true });
    note?.closest(".row")?.scrollIntoView();
  }

  /** Each account that was recognised, with a way to its first statement. */
  #contents() {
    const { margin, matches } = this.reading;
    /** @type {Map<string, number[]>} */
    const accounts = new Map();
    matches.forEach(({ statement }, number) => {
      const { witness, game } = margin.statements[statement];
      const name = `${witness}, on ${margin.games[game].name}`;
      if (!accounts.get(name)?.push(number)) accounts.set(name, [number]);
    });
    const items = [...accounts].map(([name, numbers]) => {
      const count = new Set(numbers.map((number) => matches[number].statement)).size;
      const go = button(name, () => this.goTo(numbers[0]), { class: "jump" });
      return make(
        "li",
        {},
        go,
        make("span", { class: "aside" }, ` ${counted(count, "statement")}`),
      );
    });
    return (
      items.length > 0 && make("ul", { class: "accounts", "aria-label": "Recognised" }, ...items)
    );
  }

  /** @param {string} at */
  #turner(at) {
    /** @param {number} index */
    const turn = (index) => {
      this.show(index);
      this.turners[0].scrollIntoView({ block: "nearest" });
      if (at === "below") this.turners[0].querySelector("select")?.focus();
    };
    const options = this.parts.map((part, index) => make("option", {}, title(part, index)));
    const list = make("select", { "aria-label": "Part of the text" }, ...options);
    list.addEventListener("change", () => turn(list.selectedIndex));
    return make(
      "nav",
      { class: "turner", "aria-label": `Parts, ${at} the text` },
      button("Previous", () => turn(this.shown - 1)),
      list,
      button("Next", () => turn(this.shown + 1)),
    );
  }
}

/**
 * @param {number} count
 * @param {string} thing
 */
export function counted(count, thing) {
  return `${count.toLocaleString("en-GB")} ${thing}${count === 1 ? "" : "s"}`;
}
