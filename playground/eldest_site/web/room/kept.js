// Keeps the reader's passage and his place in it for this tab alone, through Back and reloading.

/** @import { Passage } from "./types.js" */

/**
 * @typedef {object} Things
 * @property {string} draft What is in the box.
 * @property {Passage} passage What was last annotated.
 * @property {{ part: number, top: number, open: number[], hash: string }} place
 */

/** @type {Partial<Things>} A book may be too big to store, and storage may be turned off. */
const inMemory = {};

/** @param {string} name */
function key(name) {
  return `eldest ${import.meta.url} ${name}`;
}

/**
 * @template {keyof Things} Name
 * @param {Name} name
 * @param {Things[Name] | undefined} value
 * @returns {boolean} Whether it will outlast a reload.
 */
export function keep(name, value) {
  inMemory[name] = value;
  try {
    sessionStorage.removeItem(key(name));
    if (value) sessionStorage.setItem(key(name), JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/**
 * @template {keyof Things} Name
 * @param {Name} name
 * @returns {Things[Name] | undefined}
 */
export function kept(name) {
  try {
    inMemory[name] ??= JSON.parse(sessionStorage.getItem(key(name)) ?? "null") ?? undefined;
  } catch {
    // Nothing was stored.
  }
  return inMemory[name];
}
