import { h } from "../../ui/dom.js";

/** Radio buttons, from pairs of a value and its label. It starts at `wanted`, or else the first. */
export function choices(name, options, wanted, onChange) {
  const start = options.find(([value]) => value === wanted) ?? options[0];
  const node = h(
    "div.choices",
    { role: "radiogroup", ariaLabel: name, onchange: onChange },
    options.map(([value, label]) =>
      h(
        "label.check",
        h("input", { type: "radio", name, value, checked: value === start[0] }),
        label,
      ),
    ),
  );
  return {
    node,
    get value() {
      return node.querySelector(":checked").value;
    },
  };
}
