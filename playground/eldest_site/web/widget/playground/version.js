// The fields that choose an edition and readings. Their value is `cotton-1674,low:captor`.

import { prose } from "../cards.js";
import { fill, make } from "../dom.js";
import { Teller } from "../story.js";

/** @import { Index } from "../types.js" */

/**
 * @typedef {{ id: string, players: number[], readings: Record<string, string> }} Edition
 * @typedef {{ id: string, name: string, editions: Edition[],
 *   options: Record<string, string[]> }} Game
 */

/** @type {(value: string, label: string) => HTMLOptionElement} */
export const option = (value, label) => make("option", { value }, label);

/**
 * An option's title, and the label and the sentence of one of its readings.
 * @param {Index} index
 * @param {string} name
 * @param {string} reading
 */
export function wording(index, name, reading) {
  const known = index.options?.[name];
  return {
    title: known?.title ?? name,
    label: known?.readings[reading] ?? reading,
    meaning: known?.meanings?.[reading] ?? "",
  };
}

export class VersionFields {
  #edition = make("select", { name: "edition" });
  #options = make("div", { class: "cd-fields" });
  #details = make("details", {}, make("summary", {}, "Other readings"), this.#options);

  /**
   * @param {Game} game
   * @param {Index} index
   * @param {string} value
   * @param {string} [blank] The label for naming no edition, if that is allowed.
   */
  constructor(game, index, value, blank) {
    this.game = game;
    this.index = index;
    const editions = game.editions.map(({ id }) => option(id, index.editions[id]?.title ?? id));
    fill(this.#edition, blank && option("", blank), ...editions);
    const parts = value.split(",").map((part) => part.split(":"));
    const named = game.editions.find(({ id }) => parts.some((part) => String(part) === id));
    if (named) this.#edition.value = named.id;
    this.#drawOptions(Object.fromEntries(parts));
    this.#details.hidden = !Object.keys(game.options).length;
    this.#details.open = this.value.includes(":");
    this.#edition.addEventListener("change", () => this.#drawOptions({}));
    this.elements = [make("label", {}, "Edition ", this.#edition), this.#details];
  }

  get edition() {
    return this.game.editions.find(({ id }) => id === this.#edition.value);
  }

  get value() {
    const fields = /** @type {HTMLInputElement[]} */ ([
      ...this.#options.querySelectorAll("[name]"),
    ]);
    const readings = fields
      .filter(({ value }) => value)
      .map((it) => `${it.dataset.of}:${it.value}`);
    return [this.#edition.value, ...readings].filter(Boolean).join(",");
  }

  /**
   * Offer only the editions that seat so many.
   * @param {number} players
   */
  seat(players) {
    for (const choice of this.#edition.options) {
      const edition = this.game.editions.find(({ id }) => id === choice.value);
      choice.disabled = edition !== undefined && !edition.players.includes(players);
    }
    if (!this.#edition.selectedOptions[0].disabled) return;
    this.#edition.selectedIndex = [...this.#edition.options].findLastIndex((it) => !it.disabled);
    this.#drawOptions({});
  }

  /** @param {Record<string, string | undefined>} chosen */
  #drawOptions(chosen) {
    const labels = Object.entries(this.game.options).map(([name, readings]) => {
      const own = this.edition?.readings[name];
      const label = (/** @type {string} */ reading) => wording(this.index, name, reading).label;
      const usual = own ? label(own) : "As written";
      const others = readings.filter((each) => each !== own);
      const named = { name: `reading-${name}`, "data-of": name };
      const field = readings.length
        ? make("select", named, option("", usual), ...others.map((it) => option(it, label(it))))
        : make("input", { ...named, type: "number", min: 0, max: 9999, placeholder: own ?? usual });
      if (!readings.length || others.includes(chosen[name] ?? "")) field.value = chosen[name] ?? "";
      const teller = new Teller(this.index, (this.edition ?? this.game.editions[0]).id);
      const rule = teller.link(this.index.options?.[name]?.rule ?? "");
      const title = make("span", {}, `${wording(this.index, name, "").title} `, rule);
      const meaning = make("span", { class: "cd-meaning" });
      const explain = () =>
        fill(meaning, ...prose(wording(this.index, name, field.value || (own ?? "")).meaning));
      field.addEventListener("change", explain);
      explain();
      return make("label", {}, title, field, meaning);
    });
    fill(this.#options, ...labels);
  }
}
