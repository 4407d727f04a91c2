// Finds what a query names outright: a game, a term, a witness or a page.

/**
 * @typedef {object} Result
 * @property {string} address From the site's root.
 * @property {string} title
 * @property {string} [within] The page that it is part of.
 * @property {string} [text] Plain text.
 * @property {string} [excerpt] Pagefind's HTML, with the matching words marked.
 *
 * @typedef {Result & { also: string[] }} Named
 */

const APOSTROPHES = /[‘’ʼ`´′]/g;
const ARTICLE = /^(?:(?:the|an?|l[ae]s?|el) |l')/;
/** A shorter beginning would fit too many names to be of use. */
const SHORTEST_BEGINNING = 3;

/**
 * In lower case, with plain letters, straight apostrophes and a space for each dash.
 * @param {string} text
 */
export function plainly(text) {
  return text
    .replace(APOSTROPHES, "'")
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\p{M}/gu, "")
    .replaceAll("œ", "oe")
    .replaceAll("æ", "ae")
    .replace(/[“”]/g, '"')
    .replace(/[\p{Pd}\s/]+/gu, " ")
    .trim();
}

/** @param {string} text */
export const letters = (text) => text.replace(/[^\p{L}\p{N}]/gu, "");

/**
 * The name as it stands, and as its letters alone, without an article or a closing 's.
 * @param {string} name
 */
function keys(name) {
  const whole = plainly(name);
  return { whole, bare: letters(whole.replace(ARTICLE, "").replace(/'s$/, "")) };
}

/**
 * @param {Named[]} names
 * @returns {(query: string) => { exact: Result[], begun: Result[] }} What has the query as a
 *   name, best first, and what has a name that begins with it.
 */
export function lookUpIn(names) {
  const keyed = names.map((entry) => ({
    entry,
    title: keys(entry.title),
    all: [entry.title, ...entry.also].map(keys),
  }));
  /** @param {(each: typeof keyed[0]) => boolean} fits */
  const where = (fits) => keyed.filter(fits).map(({ entry }) => entry);
  return (query) => {
    const { whole, bare } = keys(query);
    if (!bare) return { exact: [], begun: [] };
    const exact = new Set([
      ...where(({ title }) => title.whole === whole),
      ...where(({ all }) => all.some((name) => name.whole === whole)),
      ...where(({ all }) => all.some((name) => name.bare === bare)),
    ]);
    const begun = where(({ all }) => all.some((name) => name.bare.startsWith(bare)));
    return { exact: [...exact], begun: bare.length < SHORTEST_BEGINNING ? [] : begun };
  };
}
