// Drawing a line or a zone on the picture, and the bar that guides it.
import { fill, h } from "../ui/dom.js";
import { capitalised } from "../ui/format.js";
import { actionForm } from "../ui/forms.js";
import { NOUNS } from "./regions.js";

const KINDS = {
  lines: { least: 2, most: 2, advice: "Pick its two ends on the picture, across the traffic." },
  zones: { least: 3, most: 256, advice: "Pick its corners on the picture, then the first again." },
};
const SAME_POINT_SLACKS = 3;
const LEAST_DRAG_PX = 20;
const DOUBLE_CLICK_MS = 600;

const clamped = (value, most) => Math.round(10 * Math.max(0, Math.min(value, most))) / 10;

export class Sketch {
  /** `lines` or `zones`, while one is being drawn. */
  kind = null;
  #points = [];
  #pointer = null;
  #pickedAt = -Infinity;
  #taken = [];
  #name = h("input", { required: true, maxLength: 64, autocomplete: "off" });
  #advice = h("p");
  #viewport;
  #handlers;

  /** `onFinish(kind, name, points)` may fail. `imageSize()` is that of the picture on the screen. */
  constructor(viewport, handlers) {
    this.#viewport = viewport;
    this.#handlers = handlers;
    const cancel = h("button", { type: "button", onclick: () => this.stop() }, "Cancel");
    const name = h("label.field.inline", h("span", "Name"), this.#name);
    this.node = actionForm("Finish", [this.#advice, name, cancel], () => this.#finish());
    this.node.className = "action-bar";
    this.node.hidden = true;
    this.node.onkeydown = ({ key }) => key === "Escape" && this.stop();
    this.#listenOn(viewport.canvas);
  }

  /** What to draw, as a region. */
  get shape() {
    const isOpen = this.kind && this.#pointer && this.#points.length < KINDS[this.kind].most;
    return { kind: this.kind, points: isOpen ? [...this.#points, this.#pointer] : this.#points };
  }

  start(kind, takenNames) {
    const nameFor = (count) => `${capitalised(NOUNS[kind])} ${count}`;
    let count = 1;
    while (takenNames.includes(nameFor(count))) count++;
    [this.#name.value, this.#taken] = [nameFor(count), takenNames];
    fill(this.#advice, h("strong", `New ${NOUNS[kind]}. `), KINDS[kind].advice);
    this.#become(kind);
    this.#viewport.canvas.focus();
  }

  stop() {
    if (this.kind) this.#become(null);
  }

  hover(point) {
    if (!this.kind) return;
    this.#pointer = point && [point.x, point.y];
    this.#viewport.redraw();
  }

  pick({ x, y, slack }) {
    if (!this.kind) return;
    const { width, height } = this.#handlers.imageSize();
    const { least, most } = KINDS[this.kind];
    const point = [clamped(x, width), clamped(y, height)];
    const isAt = (other) =>
      other && Math.hypot(other[0] - point[0], other[1] - point[1]) < SAME_POINT_SLACKS * slack;
    const isRepeat = isAt(this.#points[0]) || isAt(this.#points.at(-1));
    if (!isRepeat) this.#points = [...this.#points.slice(0, most - 1), point];
    this.#pickedAt = performance.now();
    this.#viewport.redraw();
    if (this.#points.length >= (isRepeat ? least : most)) this.node.requestSubmit();
  }

  #become(kind) {
    [this.kind, this.#points, this.#pointer] = [kind, [], null];
    if (this.node.contains(document.activeElement)) this.#viewport.canvas.focus();
    this.node.hidden = !kind;
    this.node.dispatchEvent(new Event("reset"));
    this.#viewport.canvas.classList.toggle("sketching", Boolean(kind));
    this.#handlers.onChange();
  }

  async #finish() {
    const [kind, name, points] = [this.kind, this.#name.value.trim(), this.#points];
    if (points.length < KINDS[kind].least) {
      throw new Error(`A ${NOUNS[kind]} needs ${KINDS[kind].least} points on the picture.`);
    }
    if (!name || this.#taken.includes(name)) {
      this.#name.focus();
      throw new Error(`Give it a name that no other ${NOUNS[kind]} has.`);
    }
    await this.#handlers.onFinish(kind, name, points);
    this.stop();
  }

  #listenOn(canvas) {
    const keys = {
      Enter: () => this.node.requestSubmit(),
      Escape: () => this.stop(),
      Backspace: () => this.#points.pop() && this.#viewport.redraw(),
    };
    canvas.addEventListener("keydown", ({ key }) => this.kind && keys[key]?.());

    // A picture that fits cannot be panned, so there a drag draws a line.
    let pressed = null;
    const placeOf = ({ offsetX, offsetY }) => [offsetX, offsetY].map((px) => px * devicePixelRatio);
    canvas.addEventListener("pointerdown", (event) => {
      const mayDrag = this.kind === "lines" && this.#viewport.isFitted && !this.#points.length;
      pressed = mayDrag && event.isPrimary && !event.button && placeOf(event);
    });
    canvas.addEventListener("pointermove", (event) => {
      if (!pressed || !event.buttons) return;
      const [x, y] = placeOf(event);
      if (Math.hypot(x - pressed[0], y - pressed[1]) < LEAST_DRAG_PX * devicePixelRatio) return;
      if (!this.#points.length) this.#viewport.pick(pressed);
      this.#viewport.hover([x, y]);
    });
    canvas.addEventListener("pointerup", (event) => {
      if (pressed && this.#points.length) this.#viewport.pick(placeOf(event));
      pressed = null;
    });

    // One that ends a zone must not zoom too.
    const dropZoom = (event) =>
      performance.now() - this.#pickedAt < DOUBLE_CLICK_MS && event.stopImmediatePropagation();
    canvas.addEventListener("dblclick", dropZoom, { capture: true });
  }
}
