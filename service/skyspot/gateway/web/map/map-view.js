// A map with north up and a scale bar, which needs no tiles.
import { Surface } from "../canvas/surface.js";
import { fill, h } from "../ui/dom.js";
import { number } from "../ui/format.js";
import { BaseLayer } from "./base-layer.js";
import { metresPerUnit, project } from "./mercator.js";
import { Pen } from "./pen.js";

const LEAST_SCALE = 256;
const MOST_SCALE = 2 ** 31;
const LEAST_FITTED_M = 40;
const FITTED_SHARE = 0.86;
const MOST_BAR_PX = 90;
const TOUCH_SLACKS = 3;

/**
 * What `drawGround(pen)` draws is kept until the view moves or `redrawGround()` is called.
 * `drawMarks(pen)` draws over it, at each `redraw()`. Both are optional.
 */
export class MapView extends Surface {
  #bounds = null;
  #ground = h("canvas");
  #groundView = null;
  #base = null;
  #asking = null;
  #bar = h("span.scale-bar");
  #credit = h("span.credit");

  constructor(label, handlers) {
    super(label, handlers);
    this.node = h("div.map", this.nodes, this.#bar, this.#credit);
  }

  get mostScale() {
    return MOST_SCALE * devicePixelRatio;
  }

  /** Sets what Fit shows. The view follows it until the user pans or zooms. */
  frame(places) {
    const nearX = places.length && project(places[0])[0];
    const [least, most] = [
      [Infinity, Infinity],
      [-Infinity, -Infinity],
    ];
    for (const place of places) {
      project(place, nearX).forEach((value, axis) => {
        least[axis] = Math.min(least[axis], value);
        most[axis] = Math.max(most[axis], value);
      });
    }
    this.#bounds = places.length ? [...least, ...most] : null;
    if (this.isFitted) this.fit();
  }

  fit() {
    if (this.#bounds) {
      const [x1, y1, x2, y2] = this.#bounds;
      const least = LEAST_FITTED_M / metresPerUnit(y1);
      const [width, height] = [Math.max(least, x2 - x1), Math.max(least, y2 - y1)];
      const filling = Math.min(this.canvas.width / width, this.canvas.height / height);
      this.#centreOn((x1 + x2) / 2, (y1 + y2) / 2, Math.max(LEAST_SCALE, FITTED_SHARE * filling));
    }
    this.isFitted = true;
  }

  /** Pans to the place if it is out of sight. */
  reveal(place) {
    const { scale, left, top } = this.view;
    const { width, height } = this.canvas;
    const [x, y] = project(place, (width / 2 - left) / scale);
    const offCentre = Math.max(
      Math.abs((left + x * scale) / width - 0.5),
      Math.abs((top + y * scale) / height - 0.5),
    );
    if (offCentre > 0.46) this.#centreOn(x, y, scale);
  }

  move(scale, left, top) {
    if (!this.#bounds || scale < LEAST_SCALE) return;
    this.view = { scale, left, top };
    this.isFitted = false;
    this.redraw();
  }

  redrawGround() {
    this.#groundView = null;
    this.redraw();
  }

  draw(context) {
    if (this.#groundView !== (this.#groundView = this.view)) this.#drawGround();
    context.drawImage(this.#ground, 0, 0);
    if (this.#bounds) this.handlers.drawMarks?.(new Pen(context, this.view));
  }

  #centreOn(x, y, scale) {
    this.move(scale, this.canvas.width / 2 - x * scale, this.canvas.height / 2 - y * scale);
  }

  #drawGround() {
    const { width, height } = this.canvas;
    const context = Object.assign(this.#ground, { width, height }).getContext("2d");
    context.fillStyle = "#141b24";
    context.fillRect(0, 0, width, height);
    this.#bar.hidden = this.tools.hidden = !this.#bounds;
    if (!this.#bounds) return;
    this.#asking ??= this.#askForBase();
    this.#base?.draw(context, this.view);
    this.handlers.drawGround?.(new Pen(context, this.view));
    this.#showScale();
  }

  async #askForBase() {
    try {
      this.#base = await BaseLayer.load(() => this.redrawGround());
    } catch {
      this.#asking = null; // at the next move
    }
    if (!this.#base) return;
    fill(this.#credit, this.#base.attribution);
    this.redrawGround();
  }

  #showScale() {
    const { scale, top } = this.view;
    const y = (this.canvas.height / 2 - top) / scale;
    const metresPerPx = (metresPerUnit(y) * devicePixelRatio) / scale;
    const decade = 10 ** Math.floor(Math.log10(MOST_BAR_PX * metresPerPx));
    const metres = decade * [5, 2, 1].find((step) => step * decade <= MOST_BAR_PX * metresPerPx);
    this.#bar.style.width = `${metres / metresPerPx}px`;
    fill(this.#bar, metres < 1000 ? `${+metres.toFixed(3)} m` : `${number(metres / 1000)} km`);
  }
}

/** Of things that have a `place`, the one at a point that `onPick` or `onHover` was given. */
export function thingAt({ x, y, slack }, things) {
  let [nearest, least] = [null, TOUCH_SLACKS * slack];
  for (const thing of things) {
    const [thingX, thingY] = project(thing.place, x);
    const distance = Math.hypot(thingX - x, thingY - y);
    if (distance < least) [nearest, least] = [thing, distance];
  }
  return nearest;
}
