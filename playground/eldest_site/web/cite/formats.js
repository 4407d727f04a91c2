// A reference to our own work, in each format. The witnesses' are in corpus/bibliography.py.

/**
 * @typedef {object} Reference
 * @property {string} title Names the game, edition and rule, deal or step.
 * @property {string} key
 * @property {string} url
 * @property {string} work
 * @property {string} author
 * @property {string} release
 * @property {string} date As 2026-12-25.
 * @property {string} [note]
 * @property {string} [kind] One of `TYPES`, if it is not an article.
 */

const ARTICLE = { bibtex: "incollection", ris: "ENCYC", csl: "entry-encyclopedia" };

/** @type {Record<string, typeof ARTICLE>} */
const TYPES = {
  term: { bibtex: "incollection", ris: "DICT", csl: "entry-dictionary" },
  data: { bibtex: "misc", ris: "DATA", csl: "dataset" },
};

/** @param {string} [kind] */
function typeOf(kind = "") {
  return TYPES[kind] ?? ARTICLE;
}

/**
 * Chicago's footnote and its entry in a bibliography. Each is three runs, the second in italics.
 * @param {Reference} reference
 * @returns {{ note: string[], entry: string[] }}
 */
export function chicago({ title, url, work, author, release, date }) {
  const day = new Date(date).toLocaleDateString("en-US", { dateStyle: "long", timeZone: "UTC" });
  const inner = title.replaceAll("“", "‘").replaceAll("”", "’");
  // The stop goes inside every closing quotation mark, and gives way to one that is there.
  const quoted = (/** @type {string} */ stop) =>
    `“${/[?!.]’?$/.test(inner) ? inner : inner.replace(/’?$/, `${stop}$&`)}”`;
  return {
    note: [`${author}, ${quoted(",")} in `, work, `, release ${release} (${day}), ${url}.`],
    entry: [`${author}. ${quoted(".")} In `, work, `, release ${release}. ${day}. ${url}.`],
  };
}

/** @type {Record<string, string>} */
const TEX = {
  "\\": "\\textbackslash{}",
  // BibTeX counts even escaped braces, so a lone \{ would swallow the rest of the file.
  "{": "\\textbraceleft{}",
  "}": "\\textbraceright{}",
  "~": "\\textasciitilde{}",
  "^": "\\textasciicircum{}",
  "♠": "$\\spadesuit$",
  "♥": "$\\heartsuit$",
  "♦": "$\\diamondsuit$",
  "♣": "$\\clubsuit$",
};

/** @param {string} text */
function tex(text) {
  return oneLine(text).replace(/[\\{}~^♠♥♦♣&%$#_]/g, (sign) => TEX[sign] ?? `\\${sign}`);
}

/** @param {string} text */
function oneLine(text) {
  return text.replace(/\s+/g, " ");
}

/** @param {Reference} reference */
function bibtex({ title, key, url, work, author, release, date, note, kind }) {
  const fields = {
    // The inner braces keep a name whole, and a title's capitals as they are.
    author: `{${tex(author)}}`,
    title: `{${tex(title)}}`,
    ...(kind === "data"
      ? { howpublished: `Data set of ${tex(work)}, release ${tex(release)}`, version: tex(release) }
      : { booktitle: tex(work), edition: `{Release ${tex(release)}}` }),
    publisher: tex(author),
    year: date.slice(0, 4),
    date,
    url: url.replace(/[{}\\]/g, encodeURIComponent),
    note: note && tex(note),
  };
  const lines = Object.entries(fields)
    .filter(([, value]) => value)
    .map(([name, value]) => `  ${name} = {${value}},\n`);
  return `@${typeOf(kind).bibtex}{${key},\n${lines.join("")}}\n`;
}

/** @param {Reference} reference */
function ris({ title, key, url, work, author, release, date, note, kind }) {
  const tags = {
    TY: typeOf(kind).ris,
    ID: key,
    AU: author,
    TI: title,
    T2: work,
    ET: `Release ${release}`,
    PB: author,
    PY: date.slice(0, 4),
    DA: date.replaceAll("-", "/"),
    UR: url,
    N1: note,
    LA: "en",
  };
  const lines = Object.entries(tags).flatMap(([tag, value]) =>
    value ? `${tag}  - ${oneLine(value)}\r\n` : [],
  );
  return `${lines.join("")}ER  - \r\n`;
}

/** @param {Reference} reference */
function csl({ title, key, url, work, author, release, date, note, kind }) {
  const item = {
    id: key,
    type: typeOf(kind).csl,
    author: [{ literal: author }],
    title,
    "container-title": work,
    ...(kind === "data" ? { version: release } : { edition: `Release ${release}` }),
    publisher: author,
    issued: { "date-parts": [date.split("-").map(Number)] },
    URL: url,
    note,
    language: "en",
  };
  return `${JSON.stringify([item], null, 2)}\n`;
}

/** The formats that a reference manager imports. */
export const EXPORTS = {
  BibTeX: { write: bibtex, suffix: "bib", type: "application/x-bibtex" },
  RIS: { write: ris, suffix: "ris", type: "application/x-research-info-systems" },
  "CSL-JSON": { write: csl, suffix: "json", type: "application/vnd.citationstyles.csl+json" },
};
