import { h, slot } from "../ui/dom.js";

const ROW_PX = 56; // as in survey.css
const SPARE_ROWS = 2;
const STEPS = {
  ArrowUp: -1,
  ArrowDown: 1,
  PageUp: -10,
  PageDown: 10,
  Home: -Infinity,
  End: Infinity,
};

let lists = 0;

/**
 * A list of any length, of which only the rows in sight exist. The list itself holds the focus.
 * A row is `build(...stateOf(item))`. `onSight` gets the items in sight, and `onChoose` an item
 * and whether it was clicked.
 */
export function virtualList(label, { stateOf, build, onChoose, onSight }) {
  const [prefix, rows] = [`list-${++lists}`, new Map()];
  const sheet = h("div");
  const node = h("div.virtual", { role: "listbox", ariaLabel: label, tabIndex: 0 }, sheet);
  let [items, chosen, chosenAt, isRevealDue] = [[], null, -1, false];

  node.onkeydown = (event) => {
    if (!(event.key in STEPS) || !items.length) return;
    event.preventDefault();
    onChoose(items[Math.max(0, Math.min(chosenAt + STEPS[event.key], items.length - 1))], false);
  };

  function newRow(at) {
    const row = slot("div.entry", build);
    Object.assign(row.node, { id: `${prefix}-${at}`, role: "option", ariaPosInSet: at + 1 });
    row.node.style.top = `${at * ROW_PX}px`;
    row.node.onclick = () => onChoose(items[at], true);
    const later = [...rows.keys()].filter((other) => other > at);
    sheet.insertBefore(row.node, rows.get(Math.min(...later))?.node ?? null);
    rows.set(at, row);
    return row;
  }

  function reveal() {
    const margin = Math.max(0, Math.min(2 * ROW_PX, (node.clientHeight - ROW_PX) / 2));
    const [top, bottom] = [chosenAt * ROW_PX - margin, (chosenAt + 1) * ROW_PX + margin];
    node.scrollTop = Math.min(top, Math.max(node.scrollTop, bottom - node.clientHeight));
    isRevealDue = false;
  }

  function draw() {
    if (!node.clientHeight) return;
    if (isRevealDue) reveal();
    const first = Math.max(0, Math.floor(node.scrollTop / ROW_PX) - SPARE_ROWS);
    const inSight = items.slice(
      first,
      Math.ceil((node.scrollTop + node.clientHeight) / ROW_PX) + SPARE_ROWS,
    );
    for (const [at, row] of rows) {
      if (at >= first && at < first + inSight.length) continue;
      row.node.remove();
      rows.delete(at);
    }
    inSight.forEach((item, offset) => {
      const row = rows.get(first + offset) ?? newRow(first + offset);
      row.show(...stateOf(item));
      Object.assign(row.node, { ariaSelected: item === chosen, ariaSetSize: items.length });
    });
    node.setAttribute("aria-activedescendant", rows.get(chosenAt)?.node.id ?? "");
    onSight(inSight);
  }
  node.onscroll = draw;
  new ResizeObserver(draw).observe(node);

  /** `key` names the chosen item, which is scrolled into sight when that changes. */
  let lastKey;
  function show(newItems, newChosen, key) {
    if (newItems !== items || newChosen !== chosen) chosenAt = newItems.indexOf(newChosen);
    [items, chosen] = [newItems, newChosen];
    isRevealDue = chosenAt >= 0 && (isRevealDue || key !== lastKey);
    lastKey = key;
    sheet.style.height = `${items.length * ROW_PX}px`;
    draw();
  }
  return { node, show };
}
