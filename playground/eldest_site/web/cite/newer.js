// In an old release, says that there is a newer one, and what has become of the thing cited.
// A citation opens part-way down its page, so the notice keeps to the foot of the window.

import { button, fill, followAddress, make, ROOT } from "../widget/dom.js";
import { besideReleases, RELEASE, RELEASES } from "./releases.js";

/**
 * What `runtime/front.py` writes for each release.
 * @typedef {{ release: string, fates: Record<string, string[] | null>, gone: string[] }} News
 */

/** What can be cited, by the class of the element that holds its anchor. */
const CITED = { rule: "rule", statement: "statement", entry: "term" };
const AND = new Intl.ListFormat("en-GB");

/**
 * The word for what an address names, if it names one thing, and its key among the fates.
 * @param {string} page
 * @param {string} fragment
 */
function cited(page, fragment) {
  if (/^glossary\/[^/]+\/$/.test(page)) return ["term", page];
  const target = document.getElementById(fragment);
  const found = Object.entries(CITED).find(([name]) => target?.matches(`.${name}, .${name} > *`));
  return [found?.[1] ?? "", `${page}#${fragment}`];
}

/**
 * @param {News} news
 * @param {string} fragment
 */
function sentence({ release, fates, gone }, fragment) {
  const page = location.pathname.slice(ROOT.pathname.length).replace(/index\.html$/, "");
  const [what, address] = cited(page, fragment);
  const fate = what ? fates[address] : undefined;
  const pageIsGone = gone.includes(page);
  const place = pageIsGone ? "" : page + (fate === null ? "" : location.hash);
  const link = make("a", { href: `${RELEASES}${release}/${place}` }, `release ${release}`);
  const others = Object.keys(fates).some((each) => each.split("#")[0] === page);

  let verdict = "";
  if (pageIsGone) verdict = "This page is not in it.";
  else if (fate === null) verdict = `This ${what} is not in it.`;
  else if (fate) verdict = `This ${what} has changed in its ${AND.format(fate)}.`;
  else if (what) verdict = `This ${what} is the same there.`;
  else if (others) verdict = "Parts of this page have changed.";
  const matters = pageIsGone || fate !== undefined;
  const told = matters ? make("b", {}, verdict) : verdict;
  return { matters, words: [`This is release ${RELEASE}. The newest is `, link, ". ", told] };
}

/** @param {News} news */
function announce(news) {
  const text = make("p", { role: "status" });
  const notice = make("aside", { class: "newer", "aria-label": "A newer release" }, text);
  let closed = false;
  const close = () => {
    closed = notice.hidden = true;
  };
  notice.append(button("Close", close, { class: false }));
  document.body.append(notice);

  /** @param {string} fragment */
  const show = (fragment) => {
    const { matters, words } = sentence(news, fragment);
    fill(text, ...words);
    notice.hidden = closed && !matters;
  };
  followAddress(show, new AbortController().signal);
  // With instant navigation, the new page arrives after its address.
  /** @type {any} */ (window).document$?.subscribe(() => show(location.hash.slice(1)));
}

besideReleases(`latest/since/${RELEASE}.json`).then((news) => {
  if (news && news.release !== RELEASE) announce(news);
});
