// Small pieces that every section shows.
import { classColour } from "../canvas/colours.js";
import { h, slot } from "./dom.js";
import { capitalised, number } from "./format.js";

const TONES = {
  live: "good",
  succeeded: "good",
  running: "busy",
  queued: "warn",
  waiting: "warn",
  reconnecting: "warn",
  failed: "bad",
};

export const badge = (text, tone = "plain") => h(`span.badge.${tone}`, text);

/** A stream's state, or a job's. It is `unknown` while the page cannot learn it. */
export const stateBadge = (state) =>
  state === "unknown" ? badge("No contact", "bad") : badge(capitalised(state), TONES[state]);

export const swatch = (classId) =>
  h("span.swatch", { style: { background: classColour(classId) } });

export const spinner = () => h("span.spinner");

export const panel = (title, ...content) => h("section.panel", h("h2", title), content);

export const card = (title, ...content) => h("section.card", h("h2", title), content);

/** What stands where a picture would be. */
export const placard = (title, ...content) => h("div.placard", h("strong", title), content);

/** For an address that names something that is not there. */
export const gone = (noun) =>
  h(
    "section.welcome",
    h("h1", `This ${noun} is gone`),
    h("p", "It was deleted, or the link is wrong."),
  );

/** A place for an error, hidden while there is none. */
export function errorLine() {
  const { node, show } = slot("p.error", (message) => message);
  node.role = "alert";
  return { node, show: (error) => show(error?.message) };
}

/** Pairs of a name and a value. Those with no value are left out. */
export const facts = (pairs, look = "facts") =>
  h(
    `dl.${look}`,
    pairs.map(([name, value]) => value && h("div", h("dt", name), h("dd", value))),
  );

export const table = (headings, rows) =>
  h(
    "div.scrolls",
    h(
      "table",
      h(
        "thead",
        h(
          "tr",
          headings.map((heading) => h("th", { scope: "col" }, heading)),
        ),
      ),
      h(
        "tbody",
        rows.map((cells) =>
          h(
            "tr",
            cells.map((cell) => h("td", cell)),
          ),
        ),
      ),
    ),
  );

/** Pairs of a name and a count. */
export function bars(pairs) {
  const most = Math.max(1, ...pairs.map(([, count]) => count));
  const bar = (count) => h("span.bar", { style: { width: `${(100 * count) / most}%` } });
  return h(
    "ul.bars",
    pairs.map(([name, count]) => h("li", h("span.name", name), bar(count), h("b", number(count)))),
  );
}
