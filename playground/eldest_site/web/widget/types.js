// The shapes that `eldest_site.bridge` sends. Cards come as their notation, parted by spaces.

/**
 * @typedef {{ label: string, cards: string, count: number }} Zone
 * @typedef {{ text: string, tone: string }} Badge
 * @typedef {{ label: string, cards: string, vessel: string, counters: number }} Pool
 * @typedef {{ kind: "card" | "number" | "button" | "chance", verb: string, label: string,
 *   values: string }} Action
 * @typedef {{ name: string, score: number, dealer: boolean, hand: string, played: string,
 *   heads: boolean, tricks: number, zones: Zone[], badges: Badge[] }} Seat
 * @typedef {{ seats: Seat[], zones: Zone[], pools: Pool[], badges: Badge[], direction: string,
 *   turn: number | null, prompt: string, actions: Action[] }} Table
 * @typedef {{ text: string, rule: string }} Happening
 * @typedef {{ number: number, deal: number, line: string, events: Happening[], note: string,
 *   results: Happening[], table: Table }} Step
 * @typedef {{ reason: string, line: number | null, rule: string }} Fault
 * @typedef {{ record: string, game: string, edition: string, title: string, steps: Step[],
 *   fault?: Fault | null }} Line
 */

/**
 * What the site's `rules/<game>.json` holds.
 * @typedef {{ rules: Record<string, { number: string, title: string }>,
 *   editions: Record<string, { title: string, page: string }>,
 *   options?: Record<string, { title: string, rule?: string,
 *     readings: Record<string, string>, meanings?: Record<string, string> }>,
 *   deals?: Record<string, { title: string, players: number }>,
 *   comparisons?: { deal: string, ways: string[] }[] }} Index
 */

/**
 * What answers a reader's choices at a table.
 * @typedef {{ offers(step: Step): boolean, choose(choice: string): void }} Driver
 */

export {};
