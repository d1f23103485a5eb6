// Builds elements. A string always becomes text, never markup.

const present = (children) => children.flat(Infinity).filter((child) => child || child === 0);

/** `h("button.quiet", {onclick}, "Text")`. The properties are optional. */
export function h(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const node = document.createElement(tag);
  if (classes.length) node.classList.add(...classes);
  const { style, ...properties } = children[0]?.constructor === Object ? children.shift() : {};
  Object.assign(node, properties);
  Object.assign(node.style, style);
  node.append(...present(children));
  return node;
}

export function svg(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const attribute of Object.entries(attributes)) node.setAttribute(...attribute);
  node.append(...present(children));
  return node;
}

/** If the focus was inside, it goes to the control of the same name, or else to the first. */
export function fill(node, ...children) {
  const focused = node.contains(document.activeElement) && document.activeElement;
  node.replaceChildren(...present(children));
  if (!focused || focused === document.activeElement) return;
  const controls = [...node.querySelectorAll("button, a, input, select, summary")];
  const nameOf = (control) => control.ariaLabel ?? control.textContent;
  const namesake = controls.find((control) => nameOf(control) === nameOf(focused));
  (focused.isConnected ? focused : (namesake ?? controls[0]))?.focus({ preventScroll: true });
}

/**
 * An element that `show(...state)` fills with `build(...state)`, unless the state is as it was.
 * Polling must not take away the focus, a selection or a button that is being pressed.
 */
export function slot(selector, build) {
  const node = h(selector);
  let last;
  const show = (...state) => {
    if (last !== (last = JSON.stringify(state))) fill(node, build(...state));
  };
  return { node, show };
}
