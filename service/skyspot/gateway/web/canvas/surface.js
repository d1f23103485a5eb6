// A canvas that can be zoomed and panned. It draws at most once a frame, and only on a change.
import { h } from "../ui/dom.js";
import { listenForGestures, ZOOM_STEP } from "./gestures.js";

const SLACK_PX = 4;

/**
 * The point (x, y) is at the canvas pixel (left + x·scale, top + y·scale). A subclass gives
 * `mostScale`, `fit()`, `move(scale, left, top)`, which sets the view, and `draw(context)`.
 */
export class Surface {
  view = { scale: 1, left: 0, top: 0 };
  isFitted = true;
  #isDue = false;
  #isSized = false;

  /** `onHover` and `onPick` get a point, with the `slack` within which it touches a thing. */
  constructor(label, handlers) {
    this.handlers = handlers;
    this.canvas = h("canvas", { tabIndex: 0, role: "img", ariaLabel: label });
    const tool = (text, title, onclick) => h("button", { title, ariaLabel: title, onclick }, text);
    this.tools = h(
      "div.tools",
      tool("−", "Zoom out", () => this.zoom(1 / ZOOM_STEP)),
      tool("+", "Zoom in", () => this.zoom(ZOOM_STEP)),
      tool("Fit", "Fit", () => this.fit()),
    );
    this.nodes = [this.canvas, this.tools];
    listenForGestures(this.canvas, this);
    new ResizeObserver(() => this.#resize()).observe(this.canvas);
  }

  pan(right, down) {
    this.move(this.view.scale, this.view.left + right, this.view.top + down);
  }

  zoom(factor, [x, y] = [this.canvas.width / 2, this.canvas.height / 2]) {
    const { scale, left, top } = this.view;
    const growth = Math.min(factor, this.mostScale / scale);
    this.move(scale * growth, x - (x - left) * growth, y - (y - top) * growth);
  }

  grown(wider, higher) {
    if (this.isFitted) this.fit();
    else this.pan(wider / 2, higher / 2);
  }

  hover(place) {
    const isOverSomething = this.handlers.onHover?.(place && this.#pointAt(place));
    this.canvas.classList.toggle("pointing", Boolean(isOverSomething));
  }

  pick(place) {
    this.handlers.onPick?.(this.#pointAt(place));
  }

  redraw() {
    if (this.#isDue || !this.#isSized) return;
    this.#isDue = true;
    requestAnimationFrame(() => this.#isDue && this.#drawNow());
  }

  #drawNow() {
    this.#isDue = false;
    this.draw(this.canvas.getContext("2d", { alpha: false }));
  }

  #pointAt([x, y]) {
    const { scale, left, top } = this.view;
    const slack = (SLACK_PX * devicePixelRatio) / scale;
    return { x: (x - left) / scale, y: (y - top) / scale, slack };
  }

  #resize() {
    const { canvas } = this;
    if (!canvas.clientWidth || !canvas.clientHeight) return;
    const { width, height } = canvas;
    canvas.width = Math.round(canvas.clientWidth * devicePixelRatio);
    canvas.height = Math.round(canvas.clientHeight * devicePixelRatio);
    this.#isSized = true;
    this.grown(canvas.width - width, canvas.height - height);
    this.#drawNow(); // a change of size has just cleared it
  }
}
