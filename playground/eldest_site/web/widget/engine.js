// Asks the engine, and the site, for what a live table needs.

import { call } from "../engine/client.js";
import { ROOT } from "./dom.js";
import { unfolded } from "./line.js";
import { Teller } from "./story.js";

/** @import { Fault, Index, Line } from "./types.js" */
/** @import { Viewer } from "./viewer.js" */

/** The engine's answer to bad input, as against a failure of the engine itself. */
class Refusal extends Error {
  /** @param {Fault} fault */
  constructor(fault) {
    super(fault.reason);
    this.fault = fault;
  }
}

/** @param {unknown} error */
export function isRefusal(error) {
  return error instanceof Refusal;
}

/**
 * @param {unknown} error
 * @returns {Fault}
 */
export function faultOf(error) {
  if (error instanceof Refusal) return error.fault;
  return { reason: error instanceof Error ? error.message : String(error), line: null, rule: "" };
}

/**
 * @param {string} method
 * @param {object} params
 */
export async function ask(method, params) {
  const { result, fault } = await call(method, params);
  if (fault) throw new Refusal(fault);
  return result;
}

/**
 * @param {string} method
 * @param {object} params
 */
export async function askLine(method, params) {
  return unfolded(await ask(method, params));
}

/** @param {string} address From the site's root. */
export async function fetchText(address) {
  const response = await fetch(new URL(address, ROOT)).catch(() => null);
  if (!response?.ok) throw new Error(`The file ${address} could not be loaded.`);
  return response.text();
}

/** @type {Map<string, Index>} */
const indexes = new Map();

/**
 * @param {string} game
 * @returns {Promise<Index>}
 */
export async function indexOf(game) {
  const index =
    indexes.get(game) ?? JSON.parse(await fetchText(`assets/eldest/rules/${game}.json`));
  indexes.set(game, index);
  return index;
}

/** @param {Pick<Line, "game" | "edition">} line */
export async function tellerOf({ game, edition }) {
  return new Teller(await indexOf(game), edition);
}

/**
 * @param {string} record
 * @param {string} [game] If it is known already, its rules are fetched while the engine works.
 */
export async function read(record, game) {
  const [line] = await Promise.all([askLine("read", { record }), game && indexOf(game)]);
  return { line, teller: await tellerOf(line) };
}

export function newSeed() {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}

/**
 * Do one thing at a time at a table, and tell the reader if it goes wrong.
 * @param {Viewer} viewer
 * @param {() => Promise<unknown>} task
 */
export async function work(viewer, task) {
  const { dataset } = viewer.host;
  if ("busy" in dataset) return;
  dataset.busy = "";
  try {
    await task();
  } catch (error) {
    viewer.say(viewer.teller.fault(faultOf(error)));
  } finally {
    delete dataset.busy;
  }
}
