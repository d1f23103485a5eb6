// Draws at places on a map. Sizes are in CSS pixels, unless their names say metres.
import { metresPerUnit, project } from "./mercator.js";

const RIM = "#0b0f14";
const MOST_ROUND_DOTS = 600;
const SQUARE_PX = 3;

/** A style is `{fill, stroke, width, dash}`, of which any may be left out. */
export class Pen {
  #context;
  #view;
  #middleX;

  constructor(context, view) {
    this.#context = context;
    this.#view = view;
    this.#middleX = (context.canvas.width / 2 - view.left) / view.scale;
  }

  /** In canvas pixels. */
  pixelOf(place) {
    const [{ scale, left, top }, [x, y]] = [this.#view, project(place, this.#middleX)];
    return [left + x * scale, top + y * scale];
  }

  /** How many CSS pixels this length of ground takes. */
  pixelsFor(metres, place) {
    return ((metres / metresPerUnit(project(place)[1])) * this.#view.scale) / devicePixelRatio;
  }

  line(places, style) {
    this.#paint(style, (context) => {
      for (const place of places) context.lineTo(...this.pixelOf(place));
    });
  }

  /** A GeoJSON Polygon or MultiPolygon. */
  area(geometry, style) {
    this.#paint(style, (context) => {
      for (const [first, ...rest] of ringsOf(geometry)) {
        context.moveTo(...this.pixelOf(first));
        for (const place of rest) context.lineTo(...this.pixelOf(place));
      }
    });
  }

  dot(place, radius, style) {
    const [x, y] = this.pixelOf(place);
    this.#paint(style, (context) => context.arc(x, y, radius * devicePixelRatio, 0, 2 * Math.PI));
  }

  circle(place, radiusM, style) {
    this.dot(place, this.pixelsFor(radiusM, place), style);
  }

  /** Each is `{place, colour}`. A crowd becomes small squares, which are much quicker to draw. */
  dots(dots, radius = 4) {
    const context = this.#context;
    const side = Math.round(SQUARE_PX * devicePixelRatio);
    const { width, height } = context.canvas;
    const columns = Math.ceil(width / side);
    const topmost = new Map();
    for (const dot of dots) {
      const [x, y] = this.pixelOf(dot.place);
      if (x < 0 || y < 0 || x >= width || y >= height) continue;
      topmost.set(Math.floor(y / side) * columns + Math.floor(x / side), dot);
    }
    if (topmost.size <= MOST_ROUND_DOTS) {
      for (const { place, colour } of topmost.values()) {
        this.dot(place, radius, { fill: colour, stroke: RIM });
      }
      return;
    }
    for (const [colour, cells] of Map.groupBy(topmost.keys(), (cell) => topmost.get(cell).colour)) {
      context.fillStyle = colour;
      for (const cell of cells) {
        context.fillRect((cell % columns) * side, Math.floor(cell / columns) * side, side, side);
      }
    }
  }

  /** Points clockwise from north. */
  arrow(place, yawDeg, style) {
    this.#paint({ stroke: RIM, ...style }, (context) => {
      context.translate(...this.pixelOf(place));
      context.rotate((yawDeg * Math.PI) / 180);
      for (const [x, y] of [
        [0, -11],
        [8, 9],
        [0, 4],
        [-8, 9],
      ]) {
        context.lineTo(x * devicePixelRatio, y * devicePixelRatio);
      }
      context.closePath();
    });
  }

  #paint({ fill, stroke, width = 1, dash = [] }, trace) {
    const context = this.#context;
    context.save();
    context.beginPath();
    trace(context);
    if (fill) {
      context.fillStyle = fill;
      context.fill("evenodd");
    }
    if (stroke) {
      context.strokeStyle = stroke;
      context.lineWidth = width * devicePixelRatio;
      context.lineJoin = "round";
      context.setLineDash(dash.map((length) => length * devicePixelRatio));
      context.stroke();
    }
    context.restore();
  }
}

export const ringsOf = ({ type, coordinates }) =>
  type === "Polygon" ? coordinates : coordinates.flat();
