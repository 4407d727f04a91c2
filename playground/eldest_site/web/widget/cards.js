// Cards as pictures, as signs in a sentence, and as a screen reader says them.

import { make } from "./dom.js";

export const HIDDEN = "??";

/** @type {Record<string, string>} */
const RANKS = { A: "ace", K: "king", Q: "queen", J: "jack", T: "ten" };
const NUMBERS = ["two", "three", "four", "five", "six", "seven", "eight", "nine"];
/** @type {Record<string, string>} */
const SUITS = { S: "spades", H: "hearts", D: "diamonds", C: "clubs" };
/** @type {Record<string, string>} */
const LETTERS = { "♠": "S", "♥": "H", "♦": "D", "♣": "C" };
const SIGN = /([♠♥♦♣](?:(?:10|[2-9AKQJx])\b|\?)?)/;

/**
 * Whether a record leaves this card unnamed: `?H`, `Q?`, `xH`, or `?*` for any card at all.
 * @param {string} code
 */
export const isUnknown = (code) => code !== HIDDEN && /[?x]/.test(code);

/** @param {string} rank */
const rankName = (rank) => RANKS[rank] ?? NUMBERS[Number(rank) - 2];

/** @param {string} code */
export function cardName(code) {
  if (code === HIDDEN) return "hidden card";
  if (code === "JK") return "joker";
  if (isUnknown(code)) {
    const kind = rankName(code[0]) ?? SUITS[code[1]]?.slice(0, -1) ?? "card";
    return `unknown ${code[0] === "x" ? "small " : ""}${kind}`;
  }
  return `${rankName(code[0])} of ${SUITS[code[1]]}`;
}

/**
 * @param {string} code
 * @param {string} [remark] Said after its name.
 */
export function card(code, remark = "") {
  const label = cardName(code) + remark;
  const named = { role: "img", "aria-label": label };
  const element = make("span", { class: "cd-card", "data-card": code, ...named });
  if (isUnknown(code)) {
    element.dataset.unknown = `${code[0].replace("T", "10")}\n${suitSign(code) ?? ""}`;
    element.title = cardName(code);
  }
  return element;
}

/** @type {Map<string, HTMLImageElement>} */
const faces = new Map();

/**
 * Fetch a card's face ahead of the step that shows it.
 * @param {string} code
 */
export function preload(code) {
  if (code === HIDDEN || isUnknown(code) || faces.has(code)) return;
  faces.set(code, make("img", { src: new URL(`../cards/${code}.svg`, import.meta.url).href }));
}

/** Fetch every face, for a table whose hidden cards cannot be known ahead. */
export function preloadPack() {
  for (const suit of Object.keys(SUITS)) for (const rank of "23456789TJQKA") preload(rank + suit);
}

/** @param {string} code */
const suitSign = (code) => Object.keys(LETTERS).find((sign) => LETTERS[sign] === code[1]);

/** @param {string} code */
export function cardSign(code) {
  const suit = suitSign(code);
  if (!suit && isUnknown(code)) return `${code[0].replace("T", "10")}?`;
  return suit ? suit + code[0].replace("T", "10") : cardName(code);
}

/** @param {string} sign Such as `♥10`. */
function signName(sign) {
  const suit = LETTERS[sign[0]];
  return sign.length > 1 ? cardName(sign.slice(1).replace("10", "T") + suit) : SUITS[suit];
}

/**
 * Text whose suit signs are coloured, and named for a screen reader.
 * @param {string} text
 */
export function prose(text) {
  return text.split(SIGN).map((part, place) => {
    if (place % 2 === 0) return part;
    const named = { role: "img", "aria-label": signName(part) };
    return make("span", { "data-suit": LETTERS[part[0]], ...named }, part);
  });
}

/** @param {string} text */
export function aloud(text) {
  return text.replace(new RegExp(SIGN, "g"), signName).replaceAll("??", "unknown card");
}
