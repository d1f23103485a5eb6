// The counts of each line and zone, and the buttons that add and remove them.
import { h, slot } from "../ui/dom.js";
import { number } from "../ui/format.js";
import { actionButton } from "../ui/forms.js";
import { panel, table } from "../ui/parts.js";
import { ARROWS, directionsOf, MOST_OF_A_KIND, NOUNS, own, totalOf } from "./regions.js";
import { className } from "./status.js";

/** A table by class, of columns that are each a heading and its counts. */
function countTable(columns, classes) {
  const counts = columns.map(([, byClass]) => byClass ?? {});
  const inAll = (name) => totalOf(counts.map((byClass) => own(byClass, name) ?? 0));
  const names = [...new Set(counts.flatMap(Object.keys))].sort((a, b) => inAll(b) - inAll(a));
  const row = (name) => [className(name, classes), ...counts.map((c) => number(own(c, name) ?? 0))];
  const totals = ["All", ...counts.map((byClass) => h("strong", number(totalOf(byClass))))];
  return table(["Class", ...columns.map(([heading]) => heading)], [...names.map(row), totals]);
}

function countsOf({ kind, points, isCounted, state }, classes, { isOver, isLive }) {
  if (!state) return h("p.hint", isCounted && isOver ? "See the downloads." : "Not counted yet.");
  if (kind === "zones") {
    const when = isOver ? "at the end" : isLive ? "now" : "when last seen";
    return countTable([[`Inside ${when}`, state.occupancy]], classes);
  }
  const directions = Object.keys(ARROWS).filter((way) => directionsOf(points).includes(way));
  const column = (way) => [`${ARROWS[way]} ${way}`, state.crossings[way]];
  return countTable(directions.map(column), classes);
}

export function regionsPanel({ onDraw, onRemove }) {
  const kinds = Object.keys(NOUNS);
  const buttons = kinds.map((kind) => actionButton(`Draw a ${NOUNS[kind]}`, () => onDraw(kind)));
  let counts = [];

  // Only the counts change with each frame, so that Remove can be pressed meanwhile.
  const list = slot("div.stack", (regions, mayChange) => {
    counts = regions.map(() => slot("div", countsOf));
    if (!regions.length) {
      return h("p.hint", "A line counts what crosses it, each way. A zone counts what is in it.");
    }
    return regions.map(([kind, name], at) => {
      const work = async () => (await onRemove(kind, name)) && buttons[0].focus();
      const remove = actionButton("Remove", work, "quiet");
      remove.ariaLabel = `Remove ${name}`;
      const heading = h("div.row", h("strong.name", { title: name }, name), mayChange && remove);
      return h("section.region", { ariaLabel: `${NOUNS[kind]} ${name}` }, heading, counts[at].node);
    });
  });

  function show(regions, classes, { mayChange, mayDraw, ...stage }) {
    list.show(
      regions.map(({ kind, name }) => [kind, name]),
      mayChange,
    );
    regions.forEach((region, at) => counts[at].show(region, classes, stage));
    kinds.forEach((kind, at) => {
      const isFull = regions.filter((region) => region.kind === kind).length >= MOST_OF_A_KIND;
      buttons[at].disabled = !mayDraw || isFull;
    });
  }
  return { node: panel("Lines and zones", list.node, h("div.buttons", buttons)), show };
}
