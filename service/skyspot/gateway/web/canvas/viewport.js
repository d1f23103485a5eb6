// A picture that can be zoomed and panned, under what `drawOverlay(context, view)` draws.
import { h } from "../ui/dom.js";
import { Surface } from "./surface.js";

const MOST_SCALE = 16;
const MOST_FOCUS_SCALE = 5;
const FOCUS_SHARE = 0.25;

export class Viewport extends Surface {
  #picture = null;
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
    last?.close();
    if (last?.width !== picture?.width || last?.height !== picture?.height) this.fit();
    this.redraw();
  }

  fit() {
    this.move(0, 0, 0);
  }

  focusOn({ x1, y1, x2, y2 }) {
    const { width, height } = this.canvas;
    const filling = Math.min(width / (x2 - x1), height / (y2 - y1));
    const scale = Math.min(FOCUS_SHARE * filling, MOST_FOCUS_SCALE * devicePixelRatio);
    this.centreOn((x1 + x2) / 2, (y1 + y2) / 2, scale);
  }

  /** Goes as near to this view as keeps the picture in sight. */
  move(scale, left, top) {
    const { width, height } = this.canvas;
    if (!this.#picture || !width || !height) return;
    const fitting = Math.min(width / this.#picture.width, height / this.#picture.height);
    this.isFitted = scale <= fitting;
    scale = Math.max(scale, fitting);
    const held = (offset, spare) => (spare > 0 ? spare / 2 : Math.max(spare, Math.min(0, offset)));
    this.view = {
      scale,
      left: held(left, width - this.#picture.width * scale),
      top: held(top, height - this.#picture.height * scale),
    };
    const text = `${Math.round((100 * scale) / devicePixelRatio)}%`;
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
