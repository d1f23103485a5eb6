// Boxes and captions over a picture. Their weight is that of the screen, at any zoom.
import { classColour, classInk } from "./colours.js";

const CAPTION_HEIGHT_PX = 15;
const LEAST_BOLD_PX = 28;
const MOST_CAPTIONS = 120;
const SPOTLIGHT_GAP_PX = 10;

/** Those of the detections that are in sight, each with its place in whole canvas pixels. */
export function inSight(context, { scale, left, top }, detections) {
  const { width, height } = context.canvas;
  const placed = [];
  for (const detection of detections) {
    const { x1, y1, x2, y2 } = detection.box;
    const [x, y] = [Math.round(left + x1 * scale), Math.round(top + y1 * scale)];
    const [w, h] = [Math.round(left + x2 * scale) - x, Math.round(top + y2 * scale) - y];
    if (x < width && y < height && x + w > 0 && y + h > 0) placed.push({ detection, x, y, w, h });
  }
  return placed;
}

export const isAtLeast =
  (sidePx) =>
  ({ w, h }) =>
    Math.max(w, h) >= sidePx * devicePixelRatio;

/** Outside the box, so that it hides nothing of a small object. */
function outline(context, { x, y, w, h }, weight, colour) {
  context.lineWidth = weight;
  context.strokeStyle = colour;
  context.strokeRect(x - weight / 2, y - weight / 2, w + weight, h + weight);
}

export function drawBoxes(context, placed) {
  const unit = Math.max(1, Math.round(devicePixelRatio));
  const weightOf = (place) => (isAtLeast(LEAST_BOLD_PX)(place) ? 2 * unit : unit);
  // A dark rim shows the colour against any ground.
  for (const place of placed) outline(context, place, weightOf(place) + unit, "#0008");
  for (const place of placed.toReversed()) {
    outline(context, place, weightOf(place), classColour(place.detection.class_id));
  }
}

/** A frame that stands clear of the box, and dims all else a little. Gives the frame's place. */
export function drawSpotlight(context, place) {
  const gap = Math.round(SPOTLIGHT_GAP_PX * devicePixelRatio);
  const [x, y, w, h] = [place.x - gap, place.y - gap, place.w + 2 * gap, place.h + 2 * gap];
  context.fillStyle = "#0003";
  context.beginPath();
  context.rect(0, 0, context.canvas.width, context.canvas.height);
  context.rect(x, y, w, h);
  context.fill("evenodd");
  outline(context, { x, y, w, h }, Math.round(4 * devicePixelRatio), "#0008");
  outline(context, { x, y, w, h }, Math.round(2 * devicePixelRatio), "#fff");
  return { ...place, x, y, w, h };
}

const overlap = (a, b) => a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;

/** In order, leaving out any that would cover another caption, or one of `clearOf`. */
export function drawCaptions(context, placed, textOf, { below = false, clearOf = [] } = {}) {
  const h = Math.round(CAPTION_HEIGHT_PX * devicePixelRatio);
  const margin = Math.round(2 * devicePixelRatio);
  context.font = `${11 * devicePixelRatio}px system-ui, sans-serif`;
  context.textBaseline = "middle";
  const taken = [];
  for (const place of placed) {
    if (taken.length === MOST_CAPTIONS) break;
    const text = textOf(place.detection);
    const w = Math.ceil(context.measureText(text).width) + 4 * margin;
    const x = Math.max(0, Math.min(place.x - margin, context.canvas.width - w));
    const y = below || place.y < h + margin ? place.y + place.h + margin : place.y - h - margin;
    const covers = (other) => overlap({ x, y, w, h }, other);
    if (taken.some(covers) || clearOf.some(covers)) continue;
    taken.push({ x, y, w, h });
    context.fillStyle = classColour(place.detection.class_id);
    context.fillRect(x, y, w, h);
    context.fillStyle = classInk(place.detection.class_id);
    context.fillText(text, x + 2 * margin, y + h / 2 + 1);
  }
}
