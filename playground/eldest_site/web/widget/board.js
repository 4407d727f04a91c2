// A board with pegs: for each side, two rows of holes and a game hole.

import { make } from "./dom.js";

/** @import { Board, Track } from "./types.js" */

const FIRST_HOLE = 2.2; // The game hole is at 0, and the others are 1 apart within a group.
const GAP = 0.7; // More, between groups.

/**
 * Where a score is pegged: how far along, from 0 to 1, and in which row. Play goes up the outer row
 * and back down the inner. A peg starts in the game hole, and returns to it on winning.
 * @param {number} score
 * @param {Pick<Board, "row" | "group" | "target">} board
 * @returns {{ along: number, row: "outer" | "inner" | "game" }}
 */
export function hole(score, { row, group, target }) {
  if (score <= 0 || (target !== null && score >= target)) return { along: 0, row: "game" };
  const reach = (/** @type {number} */ at) => FIRST_HOLE + at + GAP * Math.floor(at / group);
  const round = (score - 1) % (2 * row);
  const at = round < row ? round : 2 * row - 1 - round;
  return { along: reach(at) / reach(row - 1), row: round < row ? "outer" : "inner" };
}

/**
 * What a track shows, for those who cannot see it.
 * @param {Track} track
 * @param {Pick<Board, "target">} board
 */
export function trackAloud({ name, front, back }, { target }) {
  const gone = front > back ? `, up from ${back}` : "";
  const left = target !== null && front < target ? `, ${target - front} to go` : "";
  return `${name}: ${front}${gone}${left}`;
}

/**
 * @param {Board} board
 * @param {number} near The seat at the reader's edge, whose track lies nearest him.
 */
export function drawBoard(board, near) {
  const his = (/** @type {Track} */ track) => Number(track.seats.includes(near));
  const tracks = [...board.tracks].sort((one, other) => his(one) - his(other));
  const label = `Board. ${tracks.map((track) => trackAloud(track, board)).join(". ")}.`;
  return make(
    "div",
    { class: "cd-board", role: "img", "aria-label": label, title: label },
    ...tracks.flatMap((track, at) => [
      make("bdi", { class: "cd-track-name" }, track.name),
      drawTrack(track, board, at > 0),
    ]),
  );
}

/**
 * @param {Track} track
 * @param {Board} board
 * @param {boolean} outerBelow
 */
function drawTrack({ front, back }, board, outerBelow) {
  const heights = { outer: outerBelow ? 76 : 24, inner: outerBelow ? 24 : 76, game: 50 };
  /** @type {(kind: string, score: number, target?: number | null) => SVGElement} */
  const circle = (kind, score, target = board.target) => {
    const { along, row } = hole(score, { ...board, target });
    const r = kind === "cd-hole" ? "1.5" : kind === "cd-peg" ? "4.5" : "3.2";
    return drawn("circle", { class: kind, r, cx: `${100 * along}%`, cy: `${heights[row]}%` });
  };
  const element = drawn("svg", { class: "cd-track" });
  for (let score = 0; score <= 2 * board.row; score++) {
    element.append(circle("cd-hole", score, null));
  }
  if (back > 0 && back < front) element.append(circle("cd-back-peg", back));
  element.append(circle("cd-peg", front));
  return element;
}

/** @type {(tag: string, attributes: Record<string, string>) => SVGElement} */
function drawn(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}
