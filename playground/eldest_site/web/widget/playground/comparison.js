// Draws a comparison: what each side does where they part, and two tables that move together.

import { prose } from "../cards.js";
import { button, make } from "../dom.js";
import { unfolded } from "../line.js";
import { Teller } from "../story.js";
import { newViewer } from "./panel.js";
import { wording } from "./version.js";

/** @import { Fault, Index, Line } from "../types.js" */
/** @import { Viewer } from "../viewer.js" */

/**
 * @typedef {{ edition: string, readings: Record<string, string> }} Way
 * @typedef {Way & { line: Line | null, result: string, fault: Fault | null,
 *   notes_for: Way | null }} Side
 * @typedef {{ game: string, sides: Side[],
 *   parting: { step: number, rule: string | null } | null }} Comparison
 */

/**
 * @param {Comparison} found
 * @param {Index} index
 * @param {number | undefined} step The one to show, if not that at which they part.
 * @param {(step: number) => void} moved
 */
export function drawComparison(found, index, step, moved) {
  const parting = found.parting?.step ?? Infinity;
  const [one, other] = found.sides;
  const summaries = [summary(one, other, index, parting), summary(other, one, index, parting)];
  const viewers = found.sides.flatMap((side) => sideTable(side, index));
  const figures = viewers.map(({ host, line }) =>
    make("div", { class: "cd-side" }, make("p", { class: "cd-heading" }, line.title), host),
  );
  // A story can be fitted to its box only once it is on the page.
  const begin = () => {
    for (const viewer of viewers) viewer.go(step ?? parting);
    keepInStep(viewers, moved);
  };
  const elements = [...summaries, ...figures];
  return { elements, verdict: verdict(found, index, viewers), viewers, begin };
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
 * @param {Way} way
 * @param {Index} index
 */
export function sideName({ edition, readings }, index) {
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
  const line = unfolded(side.line);
  const label =
    side.notes_for && `A note written for other rules (${sideName(side.notes_for, index)}): `;
  const steps = line.steps.map((step) =>
    label && step.note ? { ...step, note: label + step.note } : step,
  );
  viewer.show({ ...line, steps, title: sideName(side, index) }, 0);
  return [viewer];
}

/**
 * @param {Viewer[]} viewers
 * @param {(step: number) => void} moved
 */
function keepInStep(viewers, moved) {
  let following = false;
  for (const leader of viewers) {
    leader.host.addEventListener("cd-shown", () => {
      if (following) return;
      following = true;
      for (const viewer of viewers) if (viewer !== leader) viewer.go(leader.number);
      following = false;
      moved(leader.number);
    });
  }
}
