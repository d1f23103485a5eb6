// A picture that can be zoomed and panned, under what `drawOverlay(context, view)` draws.
import { h } from "../ui/dom.js";
import { Surface } from "./surface.js";

const MOST_SCALE = 16;
const MOST_FOCUS_SCALE = 2.5;
const FOCUS_SHARE = 0.16;

const fitting = (picture, { width, height }) =>
  Math.min(width / picture.width, height / picture.height);

/** As near to this view as keeps the picture in sight. */
function inSight(picture, canvas, view) {
  const scale = Math.max(view.scale, fitting(picture, canvas));
  const held = (offset, spare) => (spare > 0 ? spare / 2 : Math.max(spare, Math.min(0, offset)));
  return {
    scale,
    left: held(view.left, canvas.width - picture.width * scale),
    top: held(view.top, canvas.height - picture.height * scale),
  };
}

export class Viewport extends Surface {
  #picture = null;
  #focus = null;
  #zoomText = h("span.zoom");

  constructor(label, handlers) {
    super(label, handlers);
    this.tools.hidden = true;
    this.tools.firstChild.after(this.#zoomText);
  }

  get mostScale() {
    return MOST_SCALE * devicePixelRatio;
  }

  /** Takes the picture over, and closes the last. One of the same size keeps the view. */
  show(picture) {
    const last = this.#picture;
    this.#picture = picture;
    this.tools.hidden = !picture;
    last?.close?.();
    if (last?.width !== picture?.width || last?.height !== picture?.height) this.fit();
    this.redraw();
  }

  fit() {
    this.move(0, 0, 0);
  }

  /** It stays in focus through changes of size, until the view is moved. */
  focusOn(box) {
    const { scale, left, top } = this.viewOf(this.#picture, box);
    this.move(scale, left, top);
    this.#focus = box;
  }

  /** What `focusOn` would show of that picture. */
  viewOf(picture, { x1, y1, x2, y2 }) {
    const { width, height } = this.canvas;
    const filling = Math.min(width / (x2 - x1), height / (y2 - y1));
    const scale = Math.min(FOCUS_SHARE * filling, MOST_FOCUS_SCALE * devicePixelRatio);
    const [left, top] = [(width - (x1 + x2) * scale) / 2, (height - (y1 + y2) * scale) / 2];
    return inSight(picture, this.canvas, { scale, left, top });
  }

  grown(wider, higher) {
    if (this.#focus) this.focusOn(this.#focus);
    else super.grown(wider, higher);
  }

  move(scale, left, top) {
    this.#focus = null;
    if (!this.#picture) return;
    this.isFitted = scale <= fitting(this.#picture, this.canvas);
    this.view = inSight(this.#picture, this.canvas, { scale, left, top });
    const text = `${Math.round((100 * this.view.scale) / devicePixelRatio)}%`;
    if (this.#zoomText.textContent !== text) this.#zoomText.textContent = text;
    this.redraw();
  }

  draw(context) {
    context.fillStyle = "#0b0f14";
    context.fillRect(0, 0, this.canvas.width, this.canvas.height);
    if (!this.#picture) return;
    this.#picture.draw(context, this.view);
    this.handlers.drawOverlay(context, this.view);
  }
}
