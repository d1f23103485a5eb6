import { fill, h, slot } from "./dom.js";

const STEPS = { ArrowUp: -1, ArrowLeft: -1, ArrowDown: 1, ArrowRight: 1 };

/**
 * A list from which one item is chosen. Its rows outlive updates, and so keep the focus.
 * Items are `{id, ...}`, and `describe` gives the content of a row from its item.
 */
export function chooser(label, describe, onChoose) {
  const rows = new Map();
  const node = h("div.chooser", { role: "group", ariaLabel: label });
  node.onkeydown = (event) => {
    const next = node.children[[...node.children].indexOf(event.target) + STEPS[event.key]];
    if (!next) return;
    event.preventDefault();
    next.focus();
    next.click();
  };

  function newRow(id) {
    const row = slot("button", describe);
    row.node.onclick = () => onChoose(id);
    rows.set(id, row);
    return row;
  }

  function show(items, chosenId) {
    const stop = items.find(({ id }) => id === chosenId) ?? items[0];
    const buttons = items.map((item) => {
      const { node: button, show: update } = rows.get(item.id) ?? newRow(item.id);
      update(item);
      button.ariaCurrent = item.id === chosenId ? "true" : null;
      button.tabIndex = item === stop ? 0 : -1;
      return button;
    });
    const isSame =
      buttons.length === node.children.length && buttons.every((b, at) => b === node.children[at]);
    if (isSame) return;
    fill(node, buttons);
    for (const [id, row] of rows) if (!row.node.parentNode) rows.delete(id);
  }
  return { node, show };
}

/** A row's usual content. */
export const summary = (name, ...below) =>
  h("span.summary", h("span.name", { title: name }, name), h("span.hint", below));
