// What `bridge/annotating.py` answers, and what `pages/margin.py` says of the things that it names.

/**
 * @typedef {string | [string, "term" | "card" | "game" | "lost-sign" | "page", string]
 *   | [string, "from" | "to", number]} Piece
 * @typedef {{ statement: string, same: boolean }} Match
 * @typedef {{ rows: Piece[][], matches: Match[] }} Annotated
 *
 * @typedef {{ text: string, address: string }} Link
 * @typedef {Link & { verb: string, deal: Link | null }} Bearing
 * @typedef {Link & { witness: string, game: string, number: string, locator: string,
 *   rules: Bearing[] }} Statement
 * @typedef {{ cards: string[], standing: string, reason: string, evidence: string[] }} Sign
 * @typedef {object} Margin
 * @property {Record<string, Link & { everyday: boolean }>} terms
 * @property {Record<string, Link & { name: string }>} games
 * @property {Record<string, { sign: string, name: string }>} cards
 * @property {Record<string, Sign>} signs
 * @property {Record<string, Statement>} statements
 *
 * @typedef {Annotated & { margin: Margin }} Reading
 * @typedef {{ text: string } | { name: string, file: string }} Passage A file is in base 64.
 */

export {};
