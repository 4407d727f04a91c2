// The panel that plays one record two ways, side by side.

import { prose } from "../cards.js";
import { button, fill, make, setAddress } from "../dom.js";
import { ask, fetchText, indexOf, read } from "../engine.js";
import { unfolded } from "../line.js";
import { Teller } from "../story.js";
import { newViewer, Panel } from "./panel.js";
import { option, VersionFields, wording } from "./version.js";

/** @import { Fault, Index, Line } from "../types.js" */
/** @import { Viewer } from "../viewer.js" */
/** @import { Game } from "./version.js" */

/**
 * @typedef {{ edition: string, readings: Record<string, string>, line: Line | null,
 *   result: string, fault: Fault | null }} Side
 * @typedef {{ game: string, sides: Side[],
 *   parting: { step: number, rule: string | null } | null }} Comparison
 */

const OWN = "own";
const NO_SUCH_DEAL = "This link names a deal that is not here. Choose one from the list.";

export class ComparePanel extends Panel {
  /** @type {VersionFields[]} */
  #versions = [];
  /** @type {NonNullable<Index["deals"]>} Those on offer. */
  #deals = {};
  #opened = false;

  /**
   * @param {HTMLElement} section
   * @param {Game[]} games
   * @param {() => string} ownText What the reader has under "Your record".
   */
  constructor(section, games, ownText) {
    super(section);
    this.games = games;
    this.ownText = ownText;
    const choices = games.map(({ id, name }) => option(id, name));
    fill(this.field("game"), ...choices, option(OWN, "Your record"));
    this.field("game").addEventListener("change", () =>
      this.attempt((wanted) => this.#offer(wanted)),
    );
    this.field("deal").addEventListener("change", () => this.#seat());
    this.form.addEventListener("submit", () => this.#submit());
  }

  /** @param {URLSearchParams} fields */
  open(fields) {
    const [game, deal = ""] = (fields.get("compare") ?? "").split("/");
    if (this.#opened && !game && this.field("game").value !== OWN) return;
    this.#opened = true;
    const ways = [fields.get("a") ?? "", fields.get("b") ?? ""];
    const known = this.games.some(({ id }) => id === game);
    if (known) this.field("game").value = game;
    this.attempt(async (wanted) => {
      const index = await this.#offer(wanted, game ? ways : undefined);
      if (!game || !wanted()) return;
      if (!known || !Object.hasOwn(index.deals ?? {}, deal)) {
        return this.tell(make("p", { class: "cd-fault" }, NO_SUCH_DEAL));
      }
      this.field("deal").value = deal;
      this.#seat();
      await this.#compare(wanted, ways);
    });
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
    const own = chosen === OWN ? (await read(this.ownText())).line : null;
    const game = this.games.find(({ id }) => id === (own?.game ?? chosen)) ?? this.games[0];
    const index = await indexOf(game.id);
    if (!wanted()) return index;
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
    return index;
  }

  #seat() {
    const { players } = this.#deals[this.field("deal").value];
    for (const version of this.#versions) version.seat(players);
  }

  #submit() {
    const ways = this.#versions.map(({ value }) => value);
    const [game, deal] = [this.field("game").value, this.field("deal").value];
    if (!ways.length) return this.attempt((wanted) => this.#offer(wanted));
    setAddress(game === OWN ? "compare" : `compare=${game}/${deal}&a=${ways[0]}&b=${ways[1]}`);
    this.attempt((wanted) => this.#compare(wanted, ways));
  }

  /**
   * @param {() => boolean} wanted
   * @param {string[]} ways
   */
  async #compare(wanted, [first, second]) {
    const [game, deal] = [this.field("game").value, this.field("deal").value];
    fill(this.part("tables"));
    const record =
      game === OWN ? this.ownText() : await fetchText(`deals/${game}/${deal}/record.toml`);
    /** @type {Comparison} */
    const found = await ask("compare", { record, first, second });
    const index = await indexOf(found.game);
    if (!wanted()) return;

    const step = found.parting?.step ?? Infinity;
    const [one, other] = found.sides;
    const summaries = [summary(one, other, index, step), summary(other, one, index, step)];
    const viewers = found.sides.flatMap((side) => sideTable(side, index));
    const figures = viewers.map(({ host, line }) =>
      make("div", { class: "cd-side" }, make("p", { class: "cd-heading" }, line.title), host),
    );
    fill(this.part("tables"), ...summaries, ...figures);
    for (const viewer of viewers) viewer.go(step);
    keepInStep(viewers);
    const choices = this.part("choices");
    if (choices.contains(document.activeElement)) choices.querySelector("summary")?.focus();
    choices.removeAttribute("open");
    const title = this.field("deal").querySelector(":checked")?.textContent;
    this.tell(make("p", { class: "cd-heading" }, title), verdict(found, index, viewers));
  }
}

/**
 * @param {Comparison} found
 * @param {Index} index
 * @param {Viewer[]} viewers
 */
function verdict({ parting, sides }, index, viewers) {
  if (!parting) return make("p", {}, "The two play this deal alike from first to last.");
  const { step, rule } = parting;
  const title = rule && index.rules[rule]?.title;
  const link = rule && new Teller(index, sides[1].edition).link(rule);
  const show = () => {
    for (const viewer of viewers) viewer.go(step);
  };
  return make(
    "p",
    {},
    step ? `They part at step ${step}` : "They part before the first card",
    ...(link ? [", by ", link, `: ${title}. `] : [". "]),
    step > 0 && button(`Show step ${step}`, show),
  );
}

/**
 * @param {Side} side
 * @param {Index} index
 */
function sideName({ edition, readings }, index) {
  const changes = Object.entries(readings).map(([name, reading]) => {
    const { title, label } = wording(index, name, reading);
    return `${title}: ${label}`;
  });
  return [index.editions[edition]?.title ?? edition, ...changes].join(". ");
}

/**
 * What happens on this side alone at the step where the two part, and how it ends.
 * @param {Side} side
 * @param {Side} other
 * @param {Index} index
 * @param {number} step
 */
function summary(side, other, index, step) {
  const { line, result, fault } = side;
  const teller = new Teller(index, side.edition);
  const [ours, theirs] = [side, other].map(({ line }) => {
    const there = line?.steps[step];
    return there ? [...there.events, ...there.results] : [];
  });
  const own = ours.filter((event) => !theirs.some(({ text }) => text === event.text));
  const refused = line ? `Step ${line.steps.length} is refused` : "It cannot be played";
  return make(
    "div",
    { class: "cd-summary" },
    make("p", {}, make("b", {}, sideName(side, index))),
    ...Object.entries(side.readings).map(([name, reading]) => {
      const { meaning } = wording(index, name, reading);
      return meaning && make("p", { class: "cd-aside" }, ...prose(meaning));
    }),
    ...own.map((event) => teller.event(event)),
    fault && teller.fault({ ...fault, reason: `${refused}: ${fault.reason}` }),
    result && make("p", {}, make("i", {}, fault ? "Until then: " : "Result: "), result),
  );
}

/**
 * @param {Side} side
 * @param {Index} index
 * @returns {Viewer[]} None, if the side cannot be played at all.
 */
function sideTable(side, index) {
  if (!side.line) return [];
  const viewer = newViewer();
  viewer.teller = new Teller(index, side.edition);
  viewer.show({ ...unfolded(side.line), title: sideName(side, index) }, 0);
  return [viewer];
}

/** @param {Viewer[]} viewers */
function keepInStep(viewers) {
  let following = false;
  for (const leader of viewers) {
    leader.host.addEventListener("cd-shown", () => {
      if (following) return;
      following = true;
      for (const viewer of viewers) if (viewer !== leader) viewer.go(leader.number);
      following = false;
    });
  }
}
