// Small pieces that several of a survey's views show.
import { forPeople } from "../api/wording.js";
import { h } from "../ui/dom.js";

const MARKS = { accepted: "✓", rejected: "✕" };
// The page says these itself, with counts that follow the filters.
const SAID_ELSEWHERE =
  /too near the horizon|No positions|could not be placed|list of detections was cut/;

/** A copy of a loaded picture, or a blank while it loads. */
export function thumbnail(bitmap) {
  if (!bitmap) return h("span.thumbnail");
  const canvas = h("canvas.thumbnail", { width: bitmap.width, height: bitmap.height });
  canvas.getContext("2d").drawImage(bitmap, 0, 0);
  return canvas;
}

export const markOf = (verdict) => MARKS[verdict];

export const worthSaying = (warnings) =>
  warnings.filter((text) => !SAID_ELSEWHERE.test(text)).map(forPeople);

export function whyNoPosition({ note }) {
  const reason = forPeople(note).replace(/^.*No positions: /, "");
  return reason[0].toUpperCase() + reason.slice(1).replace(" Give the camera's pose.", "");
}

/** A button whose key is shown on it, where there is a keyboard. */
export const keyButton = (selector, text, key, onclick) =>
  h(selector, { onclick, ariaLabel: text, ariaKeyShortcuts: key }, text, h("kbd", key));

/** Buttons of which one is pressed. The caller fills them. */
export function switcher(label, values, onChoose) {
  const buttons = values.map((value) => h("button", { onclick: () => onChoose(value) }));
  return {
    node: h("div.switcher", { role: "group", ariaLabel: label }, buttons),
    buttons,
    press: (chosen) => buttons.forEach((b, at) => (b.ariaPressed = values[at] === chosen)),
  };
}

/** Leaves the element alone if it has this text, so that a press or a selection lasts. */
export function write(node, text) {
  if (node.textContent !== text) node.textContent = text;
}
