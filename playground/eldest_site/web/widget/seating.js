// Where the seats go round the table, and how a hand fits the room that its seat has.

const COLUMNS = 12;
const HEIGHT = 1.4; // Of a card, in widths.
const INDEX = { width: 0.37, height: 0.72 }; // What must show of a card under others, in widths.
const LOOSEST = 0.66;
const SHORT_HAND = 6; // Always in one row.
const SMALL_CARD = 34;
const WIDEST_CARD = 72;
const WIDEST_BACK = 40;

/**
 * @typedef {{ area: string, row: number, x: number, y: number }} Place A seat's grid area and row, and
 *   where its card lies in the trick, from 0 to 1 each way.
 */

/**
 * The places in order of play, beginning at the reader's edge of the table.
 * @param {number} seats
 * @param {string} direction
 */
export function ring(seats, direction) {
  const flank = seats < 4 ? 0 : seats < 7 ? 1 : 2;
  const near = seats < 9 ? 1 : 2;
  const far = seats - near - 2 * flank;
  const rows = Math.max(flank, 1) + 2;

  /** @type {(row: number, column: number, across: number) => Place} */
  const place = (row, column, across) => {
    const at = direction === "clockwise" ? column : across - 1 - column;
    const span = COLUMNS / across;
    const x = seats === 2 ? row / 2 : across === 1 ? 0.5 : at / (across - 1);
    return {
      area: `${row + 1} / ${at * span + 1} / span 1 / span ${span}`,
      row,
      x: across === 2 && flank ? 0.15 + 0.7 * x : x,
      y: row / (rows - 1),
    };
  };
  /** @type {(length: number, each: (at: number) => Place) => Place[]} */
  const run = (length, each) => Array.from({ length }, (_, at) => each(at));

  const places = [
    place(rows - 1, 0, near),
    ...run(flank, (at) => place(flank - at, 0, 3)),
    ...run(far, (at) => place(0, at, far)),
    ...run(flank, (at) => place(at + 1, 2, 3)),
    ...run(near - 1, () => place(rows - 1, 1, near)),
  ];
  return { places, flank };
}

/**
 * Lay out a hand in the widest cards that leave every index in view.
 * @param {number} held
 * @param {number} most The size is chosen for so many, and so lasts the deal.
 * @param {{ width: number, height: number }} room
 * @param {boolean} backs Whether the hand is never shown.
 */
export function fan(held, most, { width, height }, backs) {
  const widest = backs ? WIDEST_BACK : WIDEST_CARD;
  let best = { size: 0, across: most, spare: 0 };
  for (let rows = 1; rows <= Math.ceil(most / SHORT_HAND); rows++) {
    const across = Math.ceil(most / rows);
    const down = HEIGHT + (rows - 1) * INDEX.height;
    const size = Math.min(widest, width / (1 + (across - 1) * INDEX.width), height / down);
    // Another row is harder to read, so it has to earn its place, unless the cards are small.
    if (size > best.size * (best.size < SMALL_CARD ? 1.08 : 1.4))
      best = { size, across, spare: height - size * down };
  }
  const size = Math.floor(best.size);
  // Only a hand of backs holds more than was allowed for, and backs can be squeezed.
  const rows = held > most ? 1 : Math.ceil(held / best.across);
  const columns = Math.ceil(held / rows) || 1;
  const pitch = Math.min(size * LOOSEST, (width - size) / Math.max(columns - 1, 1));
  const used = held ? size * (HEIGHT + (rows - 1) * INDEX.height) : 0;
  // The height left over by the hand at its fullest, and as it is now.
  return { size, columns, pitch, spare: Math.floor(best.spare), unused: Math.floor(height - used) };
}

/**
 * Lay out cards to choose from, in as many rows as leave the most of each to be tapped.
 * @param {number} count
 * @param {{ width: number, height: number }} room
 */
export function spread(count, { width, height }) {
  const ways = [1, 2, 3].map((rows) => {
    const columns = Math.ceil(count / rows);
    const size = Math.floor(Math.min(WIDEST_CARD, height / (HEIGHT + (rows - 1) * INDEX.height)));
    const pitch = Math.min(size + 2, (width - size) / Math.max(columns - 1, 1));
    return { size, columns, pitch, spare: 0, unused: 0 };
  });
  return ways.reduce((best, way) => (way.pitch > best.pitch ? way : best));
}
