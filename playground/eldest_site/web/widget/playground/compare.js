// The panel that plays one record two ways, side by side.

import { offerCitation } from "../citing.js";
import { fill, make } from "../dom.js";
import { ask, fetchText, indexOf, isRefusal, read } from "../engine.js";
import { drawComparison, sideName } from "./comparison.js";
import { numberIn, Panel } from "./panel.js";
import { option, VersionFields } from "./version.js";

/** @import { Index } from "../types.js" */
/** @import { Comparison } from "./comparison.js" */
/** @import { Setting } from "./panel.js" */

const OWN = "own";
const PACKED = /^\d+\./;
const NO_SUCH_DEAL = "This link names a deal that is not here. Choose one from the list.";

export class ComparePanel extends Panel {
  /** @type {VersionFields[]} */
  #versions = [];
  /** @type {NonNullable<Index["deals"]>} Those on offer. */
  #deals = {};
  #opened = false;
  /** The record that “Your record” stands for here: that panel's, or one that came in a link. */
  #own = "";
  /** What that panel held when this one was last opened. */
  #seen = "";

  /**
   * @param {HTMLElement} section
   * @param {Setting} setting
   * @param {() => string} ownText What the reader has under "Your record".
   */
  constructor(section, setting, ownText) {
    super(section, setting);
    this.ownText = ownText;
    const choices = this.games.map(({ id, name }) => option(id, name));
    fill(this.field("game"), ...choices, option(OWN, "Your record"));
    this.form.addEventListener("change", ({ target }) => {
      if (target === this.field("game")) return this.#begin();
      if (!this.#versions.length) return;
      this.#clear();
      if (target === this.field("deal")) this.#seat();
    });
    this.form.addEventListener("submit", () => this.#submit());
  }

  /** @param {URLSearchParams} fields */
  open(fields) {
    const asked = fields.get("compare");
    const stale = this.field("game").value === OWN && this.#seen !== this.ownText();
    const first = !this.#opened;
    [this.#opened, this.#seen] = [true, this.ownText()];
    if (!asked) return (first || stale) && this.#begin();
    const own = asked === OWN || PACKED.test(asked);
    const [game, deal] = own ? [OWN, OWN] : asked.split("/");
    const ways = [fields.get("a") ?? "", fields.get("b") ?? ""];
    const known = own || this.games.some(({ id }) => id === game);
    if (known) this.field("game").value = game;
    fill(this.part("tables"));
    this.part("choices").setAttribute("open", "");
    this.attempt(async (wanted) => {
      const text = PACKED.test(asked) ? await ask("unpack", { packed: asked }) : this.ownText();
      if (!wanted()) return;
      this.#own = text;
      await this.#offer(wanted, ways);
      if (!wanted()) return;
      if (!known || !Object.hasOwn(this.#deals, deal)) return this.complain(NO_SUCH_DEAL);
      this.field("deal").value = deal;
      this.#seat();
      await this.#compare(wanted, ways, numberIn(fields, "step"));
    });
  }

  /** Start again with the game that is chosen. */
  #begin() {
    this.#clear();
    this.#own = this.ownText();
    this.attempt((wanted) => this.#offer(wanted));
  }

  /** Tables must never stand under a form that describes others. */
  #clear() {
    this.cancel();
    fill(this.part("tables"));
    this.part("choices").setAttribute("open", "");
    this.locate("compare");
  }

  /**
   * Fill the form for the chosen game.
   * @param {() => boolean} wanted
   * @param {string[]} [ways] If none are given, two that are known to part, or else the deal as
   *   written and the last edition.
   */
  async #offer(wanted, ways) {
    this.#versions = [];
    const chosen = this.field("game").value;
    const own = chosen === OWN ? (await read(this.#own)).line : null;
    const game = this.games.find(({ id }) => id === (own?.game ?? chosen)) ?? this.games[0];
    const index = await indexOf(game.id);
    if (!wanted()) return;
    this.#deals = own
      ? { [OWN]: { title: own.title || game.name, players: own.steps[0].table.seats.length } }
      : (index.deals ?? {});
    const deals = Object.entries(this.#deals).map(([id, { title }]) => option(id, title));
    fill(this.field("deal"), ...deals);
    const example = ways || own ? undefined : index.comparisons?.[0];
    if (example) this.field("deal").value = example.deal;
    const offered = ways ?? example?.ways ?? ["", game.editions[game.editions.length - 1].id];
    this.#versions = offered.map((way) => new VersionFields(game, index, way, "As written"));
    fill(this.part("first"), ...this.#versions[0].elements);
    fill(this.part("second"), ...this.#versions[1].elements);
    if (!ways) this.#seat();
  }

  #seat() {
    const { players } = this.#deals[this.field("deal").value];
    for (const version of this.#versions) version.seat(players);
  }

  #submit() {
    const ways = this.#versions.map(({ value }) => value);
    if (ways.length) this.attempt((wanted) => this.#compare(wanted, ways));
    else this.#begin();
  }

  /** The reader's record as an address has it: whole, unless it is too long for one. */
  #packOwn() {
    const tooLong = (/** @type {unknown} */ error) =>
      isRefusal(error) ? OWN : Promise.reject(error);
    return ask("pack", { record: this.#own }).catch(tooLong);
  }

  /**
   * @param {() => boolean} wanted
   * @param {string[]} ways
   * @param {number} [step] If not the one at which they part.
   */
  async #compare(wanted, [first, second], step) {
    const [game, deal] = [this.field("game").value, this.field("deal").value];
    const own = game === OWN;
    fill(this.part("tables"));
    const record = own ? this.#own : await fetchText(`deals/${game}/${deal}/record.toml`);
    const address = `compare=${own ? await this.#packOwn() : `${game}/${deal}`}&a=${first}&b=${second}`;
    /** @type {Comparison} */
    const found = await ask("compare", { record, first, second });
    const index = await indexOf(found.game);
    if (!wanted()) return;

    const at = (/** @type {number} */ number) => `${address}&step=${number}`;
    const drawn = drawComparison(found, index, step, (number) => this.locate(at(number)));
    fill(this.part("tables"), ...drawn.elements);
    drawn.begin();
    this.locate(step === undefined ? address : at(step));
    const { title } = this.#deals[deal];
    const name = this.games.find(({ id }) => id === game)?.name;
    const sides = found.sides.map((side) => sideName(side, index)).join(" beside ");
    for (const viewer of own ? [] : drawn.viewers) {
      offerCitation(viewer, () => ({
        title: `${name}, deal “${title}”, compared under ${sides}, step ${viewer.number}`,
        key: `${game}.comparison.${deal}.${`${first}.${second}`.replace(/[,:]/g, "-")}:${viewer.number}`,
        address: `playground/#${at(viewer.number)}`,
      }));
    }
    const choices = this.part("choices");
    if (choices.contains(document.activeElement)) choices.querySelector("summary")?.focus();
    choices.removeAttribute("open");
    this.tell(make("p", { class: "cd-heading" }, title), drawn.verdict);
  }
}
