// A line of play: its steps, each with the table as it then stands.

/** @import { Line } from "./types.js" */

/**
 * @param {any} old
 * @param {any} patch An object of changed parts, or the new value.
 * @returns {any} A new value that shares the unchanged parts of the old.
 */
function patched(old, patch) {
  if (!old || !patch || typeof patch !== "object" || Array.isArray(patch)) return patch;
  const changed = Array.isArray(old) ? [...old] : { ...old };
  for (const key of Object.keys(patch)) changed[key] = patched(old[key], patch[key]);
  return changed;
}

/**
 * Give every step its whole table, in place of the patch that it is sent with.
 * @param {Line} line
 * @returns {Line}
 */
export function unfolded(line) {
  /** @type {any} */
  let table;
  const steps = line.steps.map((step) => {
    table = patched(table, step.table);
    return { ...step, table };
  });
  return { ...line, steps };
}

/**
 * A line that follows one up to where the other begins, and the other from there.
 * @param {Line} line
 * @param {Line} branch
 * @returns {Line}
 */
export function joined(line, branch) {
  const [fork, ...rest] = branch.steps;
  const shared = line.steps.filter((step) => step.number <= fork.number);
  return { ...branch, steps: [...shared, ...rest] };
}

/**
 * What a reader should be told of a line with unknown cards.
 * @param {Line} line
 */
export function caveat({ sampled }) {
  return `Dashed cards are unknown.${sampled ? " What is settled rests on a sample." : ""}`;
}
