// The pieces of a table, each drawn from its part of the description.

import { card, cardSign, HIDDEN, prose } from "./cards.js";
import { make, unseen, words } from "./dom.js";

/** @import { Badge, Pool, Seat, Table, Zone } from "./types.js" */

/** @type {(kind: string, label: string, ...children: (Node | false)[]) => HTMLElement} */
export const group = (kind, label, ...children) =>
  make("div", { class: kind, role: "group", "aria-label": label }, ...children);

/** @type {(kind: string, label: string, text: string) => HTMLElement} */
const token = (kind, label, text) =>
  make("span", { class: kind, role: "img", "aria-label": label, title: label }, text);

/**
 * @param {Seat} seat
 * @param {string} area
 * @param {false | ((code: string) => HTMLElement)} drawChoice Only for the player to act.
 */
export function drawSeat(seat, area, drawChoice) {
  const score = String(seat.score ?? "open").replace("-", "−");
  const plate = make(
    "div",
    { class: "cd-plate" },
    seat.dealer && token("cd-dealer", "dealer", "D"),
    make("bdi", { class: "cd-name", title: seat.name }, seat.name),
    token("cd-score", `score ${score}`, score),
    seat.tricks !== 0 &&
      token("cd-tricks", `tricks won: ${seat.tricks ?? "open"}`, String(seat.tricks ?? "?")),
  );
  const cards = words(seat.hand).map((code) => (drawChoice || card)(code));
  const marks = [...seat.badges.map(drawBadge), ...seat.zones.map(drawSeatZone)];
  const element = group(
    "cd-seat",
    seat.name,
    plate,
    make("div", { class: "cd-hand" }, ...cards),
    make("div", { class: "cd-marks" }, ...marks),
  );
  element.toggleAttribute("data-turn", Boolean(drawChoice));
  element.style.gridArea = area;
  return element;
}

/**
 * @param {Seat} seat
 * @param {number} at
 * @param {{ x: number, y: number }} place
 */
export function drawPlayed(seat, at, { x, y }) {
  const element = card(seat.played, `, from ${seat.name}${seat.heads ? ", best so far" : ""}`);
  element.dataset.seat = String(at);
  element.toggleAttribute("data-heads", seat.heads);
  // Lower cards lie on higher ones, and right on left, which leaves every index in view.
  element.style.cssText = `--x:${x};--y:${y};z-index:${Math.round(y * 12 + x * 2)}`;
  return element;
}

/** @param {Table} table */
export function drawDirection({ direction }) {
  return token(`cd-direction cd-${direction}`, `play goes ${direction}`, "");
}

/** @param {Pool} pool */
export function drawPool({ label, cards, vessel, counters }) {
  const marked = words(cards).map((code) => card(code));
  const told = unseen(counters === null ? " open" : " counters");
  const count = make("span", { class: "cd-counters" }, String(counters ?? "?"), told);
  return make(
    "span",
    { class: "cd-pool", "data-empty": counters === 0 },
    make("span", { class: "cd-vessel", "data-vessel": vessel }, ...marked, count),
    make("span", { class: "cd-label" }, label),
  );
}

/**
 * @param {Zone} zone
 * @param {string[]} offered Cards that are spread in the middle of the table instead.
 */
export function drawZone({ label, cards, count }, offered) {
  const shown = words(cards).filter((code) => !offered.includes(code));
  const pile = make("span", { class: "cd-pile" }, ...shown.map((code) => card(code)));
  if (!shown.length) {
    if (count) pile.append(card(HIDDEN));
    pile.append(make("span", { class: "cd-count" }, String(count)));
  }
  return make("span", { class: "cd-zone" }, pile, make("span", { class: "cd-label" }, label));
}

/** @param {Zone} zone */
function drawSeatZone({ label, cards, count }) {
  const shown = words(cards).filter((code) => code !== HIDDEN);
  const contents = shown.length ? shown.map(cardSign).join(" ") : count;
  return drawBadge({ text: `${label}: ${contents}`, tone: "plain" });
}

/** @param {Badge} badge */
export function drawBadge({ text, tone }) {
  return make("span", { class: "cd-badge", "data-tone": tone, title: text }, ...prose(text));
}
