// Draws a table from its description.

import { drawBoard } from "./board.js";
import { card, cardName, HIDDEN, preload } from "./cards.js";
import { arrange, button, make, words } from "./dom.js";
import { drawMiddle } from "./middle.js";
import {
  drawBadge,
  drawDirection,
  drawPlayed,
  drawPool,
  drawSeat,
  drawZone,
  group,
} from "./pieces.js";
import { fan, ring, spread } from "./seating.js";

/** @import { Step, Table } from "./types.js" */

/** @typedef {{ choose(choice: string): void, offered: boolean, near: number }} Manner */

const USUAL_HAND = 5;
const MOST_IN_CENTRE = 9;
const FLIGHT = { duration: 260, easing: "ease-out" };

export class TableDrawing {
  element = make("div", { class: "cd-table" });
  #pools = group("cd-pools", "Pools");
  #zones = make("div", { class: "cd-zones" });
  #ring = make("div", { class: "cd-ring" });
  #trick = group("cd-centre", "Trick");
  #facts = make("div", { class: "cd-facts" });
  /** @type {Map<string, HTMLElement>} By their looks. One that stays need not be painted again. */
  #pieces = new Map();
  /** @type {{ most: number, backs: boolean }[]} What each seat shows in the course of the deal. */
  #hands = [];
  /** @type {{ steps?: Step[], deal?: number }} */
  #prepared = {};

  /**
   * Make room for all that one deal will show, and fetch its cards.
   * @param {Step[]} steps
   * @param {number} deal
   */
  prepare(steps, deal) {
    if (steps === this.#prepared.steps && deal === this.#prepared.deal) return;
    this.#prepared = { steps, deal };
    const tables = steps.filter((step) => step.deal === deal).map(({ table }) => table);
    let marks = false;
    this.#hands = steps[0].table.seats.map((_, at) => {
      let [shown, hidden] = [0, false];
      for (const { seats } of tables) {
        const hand = words(seats[at].hand);
        hand.forEach(preload);
        if (hand.some((code) => code !== HIDDEN)) shown = Math.max(shown, hand.length);
        hidden ||= hand.includes(HIDDEN);
        marks ||= seats[at].badges.length + seats[at].zones.length > 0;
      }
      return { most: Math.max(shown, USUAL_HAND), backs: hidden && !shown };
    });
    this.element.toggleAttribute("data-marks", marks);
  }

  /**
   * @param {Table} table
   * @param {Manner} manner
   * @param {boolean} moving Whether cards should be seen to go from where they were.
   */
  draw(table, manner, moving) {
    const still = !moving || matchMedia("(prefers-reduced-motion: reduce)").matches;
    const before = still ? null : this.#whereabouts();
    const { places, flank } = ring(table.seats.length, table.direction);
    const placeOf = (/** @type {number} */ at) =>
      places[(at - manner.near + places.length) % places.length];
    const choices = cardChoices(table, manner);

    const earlier = this.#pieces;
    this.#pieces = new Map();
    /** @type {(looks: unknown[], draw: () => HTMLElement) => HTMLElement} */
    const piece = (looks, draw) => {
      const key = JSON.stringify(looks);
      const element = earlier.get(key) ?? draw();
      this.#pieces.set(key, element);
      return element;
    };

    const seats = table.seats.map((seat, at) => {
      const { area } = placeOf(at);
      const draw = () => drawSeat(seat, area, at === table.turn && choices.draw);
      // The cards of the player to act gather hints and values, so his seat is always drawn anew.
      return at === table.turn
        ? draw()
        : piece([area, { ...seat, played: "", heads: false }], draw);
    });
    const trick = table.seats.map((seat, at) => {
      const looks = [at, placeOf(at), seat.name, seat.played, seat.heads];
      return seat.played && piece(looks, () => drawPlayed(seat, at, placeOf(at)));
    });
    const direction = seats.length > 2 && piece([table.direction], () => drawDirection(table));
    const middle = table.zones.find((zone) => zone.middle);
    const row = middle ? piece([middle], () => drawMiddle(middle)) : false;
    this.#trick.ariaLabel = middle ? "Middle of the table" : "Trick";
    const centre = choices.elsewhere.length
      ? drawSpread(choices.elsewhere.map(choices.draw), placeOf(table.turn ?? 0).row)
      : arrange(this.#trick, direction, row, ...trick);
    const pools = table.pools.map((pool) => piece([pool], () => drawPool(pool)));
    const zones = table.zones
      .filter((zone) => zone !== middle)
      .map((zone) => piece([zone, choices.elsewhere], () => drawZone(zone, choices.elsewhere)));
    const { board } = table;
    const facts = table.badges.map((badge) => piece([badge], () => drawBadge(badge)));

    this.#ring.dataset.flank = String(flank);
    arrange(
      this.element,
      pools.length > 0 && arrange(this.#pools, ...pools),
      arrange(this.#zones, ...zones),
      arrange(this.#ring, ...seats, centre),
      arrange(this.#facts, ...facts),
      board ? piece([board, manner.near], () => drawBoard(board, manner.near)) : false,
    );
    this.fitHands();
    if (before) this.#fly(before);
  }

  /**
   * Lay a button in the middle of the table, until it is next drawn.
   * @param {HTMLElement} invitation
   */
  invite(invitation) {
    this.#trick.append(invitation);
  }

  fitHands() {
    const hands = [...this.element.querySelectorAll(".cd-hand")];
    const rooms = hands.map((hand) => ({ width: hand.clientWidth, height: hand.clientHeight }));
    hands.forEach((hand, at) => {
      const held = hand.childElementCount;
      const seated = this.#hands[at];
      const { size, columns, pitch, spare, unused } = seated
        ? fan(held, seated.most, rooms[at], seated.backs)
        : spread(held, rooms[at]);
      hand.setAttribute("style", `--eh-card:${size}px;--columns:${columns};--pitch:${pitch}px`);
      const seat = /** @type {HTMLElement | null} */ (hand.closest(".cd-seat"));
      seat?.style.setProperty("--spare", `${spare}px`);
      seat?.style.setProperty("--unused", `${unused}px`);
    });
  }

  /** Where each card lies, and each seat's hand, from which a hidden card would come. */
  #whereabouts() {
    /** @type {Map<string | number, DOMRect>} */
    const places = new Map();
    for (const each of this.#cards()) {
      places.set(each.dataset.card ?? "", each.getBoundingClientRect());
    }
    this.element.querySelectorAll(".cd-hand").forEach((hand, at) => {
      places.set(at, (hand.lastElementChild ?? hand).getBoundingClientRect());
    });
    return places;
  }

  /** @param {Map<string | number, DOMRect>} before */
  #fly(before) {
    const flights = this.#cards().map((each) => ({ each, to: each.getBoundingClientRect() }));
    for (const { each, to } of flights) {
      const from = before.get(each.dataset.card ?? "") ?? before.get(Number(each.dataset.seat));
      if (!from) each.animate({ opacity: [0, 1] }, FLIGHT);
      else if (from.x !== to.x || from.y !== to.y) {
        const start = `translate(${from.x - to.x}px, ${from.y - to.y}px)`;
        each.animate({ transform: [start, "none"] }, FLIGHT);
      }
    }
  }

  #cards() {
    const nameless = `[data-card="${HIDDEN}"], [data-unknown]`;
    const found = this.element.querySelectorAll(`.cd-ring .cd-card:not(${nameless})`);
    return /** @type {HTMLElement[]} */ ([...found]);
  }
}

/**
 * Cards to choose from. On a phone, many of them take a whole row, though never the chooser's.
 * @param {HTMLElement[]} cards
 * @param {number} row The chooser's.
 */
function drawSpread(cards, row) {
  const element = group("cd-centre cd-hand", "Cards to choose from", ...cards);
  if (cards.length > MOST_IN_CENTRE) element.dataset.across = row === 1 ? "far" : "middle";
  return element;
}

/**
 * How to draw the cards of the player to act, and the cards he may choose that he does not hold.
 * @param {Table} table
 * @param {Manner} manner
 */
function cardChoices(table, { offered, choose }) {
  const actions = offered ? table.actions.filter((action) => action.kind === "card") : [];
  const verbs = new Map(actions.flatMap((it) => words(it.values).map((code) => [code, it.verb])));
  const held = table.turn === null ? [] : words(table.seats[table.turn].hand);
  const elsewhere = [...verbs.keys()].filter((code) => !held.includes(code));

  /** @param {string} code */
  function draw(code) {
    if (!actions.length || code === HIDDEN) return card(code);
    const verb = verbs.get(code);
    // A card that is not on offer can be tried all the same: the engine then says why not.
    const choice = `${verb ?? actions[0].verb} ${code}`;
    return button(null, () => choose(choice), {
      class: "cd-card",
      "data-card": code,
      "data-choice": verb ? choice : undefined,
      "aria-label": verb ? `${verb} the ${cardName(code)}` : `${cardName(code)}: why not?`,
    });
  }
  return { draw, elsewhere };
}
