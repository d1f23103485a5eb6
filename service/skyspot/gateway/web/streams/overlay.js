// What is drawn over a stream's picture: track ids, and lines and zones with their counts.
import { drawCaptions, inSight, isAtLeast } from "../canvas/overlay.js";
import { number, sum } from "../ui/format.js";
import { directionsOf, totalOf } from "./regions.js";

const LEAST_CAPTIONED_PX = 10;
const INK = "#fff";
const RIM = "#0b0f14d0";
const LABEL_HEIGHT_PX = 20;
const ARROW_PX = 20;

export function drawTrackIds(context, view, detections) {
  // Oldest first, so that in a crowd the same ones keep their captions from frame to frame.
  const tracked = detections.filter((d) => d.track_id).sort((a, b) => a.track_id - b.track_id);
  const placed = inSight(context, view, tracked).filter(isAtLeast(LEAST_CAPTIONED_PX));
  drawCaptions(context, placed, ({ track_id }) => `${track_id}`, { below: true });
}

function stroke(context, points, { isClosed, isDashed } = {}) {
  context.beginPath();
  for (const point of points) context.lineTo(...point);
  if (isClosed) {
    context.closePath();
    context.fillStyle = "#ffffff26";
    context.fill("evenodd");
  }
  for (const [colour, width, dash] of [
    [RIM, 5, []],
    [INK, 2.5, isDashed ? [7, 7] : []],
  ]) {
    Object.assign(context, { strokeStyle: colour, lineWidth: width });
    context.setLineDash(dash);
    context.stroke();
  }
}

function dot(context, point) {
  context.beginPath();
  context.arc(...point, 4.5, 0, 2 * Math.PI);
  Object.assign(context, { fillStyle: INK, strokeStyle: RIM, lineWidth: 1.5 });
  context.setLineDash([]);
  context.fill();
  context.stroke();
}

/** Beside the point, on the side that the unit vector `away` points to. */
function label(context, text, [x, y], away = [0, 0]) {
  const [width, height] = [context.measureText(text).width + 14, LABEL_HEIGHT_PX];
  const reach = 1 / Math.max(...away.map(Math.abs), 0.5) / 2;
  [x, y] = [x + away[0] * width * reach, y + away[1] * height * reach];
  context.beginPath();
  context.roundRect(x - width / 2, y - height / 2, width, height, 5);
  context.fillStyle = RIM;
  context.fill();
  context.fillStyle = INK;
  context.fillText(text, x, y + 1);
}

const moved = ([x, y], [right, down], by) => [x + right * by, y + down * by];
const middleOf = (points) => [0, 1].map((axis) => sum(points.map((p) => p[axis])) / points.length);

function labelLine(context, { name, points, state }, [start, end]) {
  const length = Math.hypot(end[0] - start[0], end[1] - start[1]) || 1;
  const along = [(end[0] - start[0]) / length, (end[1] - start[1]) / length];
  label(context, name, moved(start, along, -8), [-along[0], -along[1]]);
  if (!state) return;
  directionsOf(points).forEach((direction, side) => {
    const way = side ? [-along[1], along[0]] : [along[1], -along[0]];
    const foot = middleOf([start, end]);
    const tip = moved(foot, way, ARROW_PX);
    const barb = (by) => moved(moved(tip, way, -6), along, by);
    stroke(context, [moved(foot, way, 6), tip, barb(-5), tip, barb(5)]);
    const text = `${number(totalOf(state.crossings[direction]))} ${direction}`;
    label(context, text, moved(tip, way, 5), way);
  });
}

/** A region with no `state` is dashed, and lies where it was drawn. */
export function drawRegions(context, { scale, left, top }, regions) {
  context.save();
  context.scale(devicePixelRatio, devicePixelRatio);
  Object.assign(context, { textAlign: "center", textBaseline: "middle", lineJoin: "round" });
  context.font = "600 12px system-ui, sans-serif";
  const onScreen = ([x, y]) =>
    [left + x * scale, top + y * scale].map((px) => px / devicePixelRatio);
  for (const region of regions) {
    const { kind, name, state } = region;
    const points = (state ? state.points : region.points)?.map(onScreen);
    if (!points?.length) continue;
    stroke(context, points, { isClosed: kind === "zones", isDashed: !state });
    if (!state || kind === "lines") for (const point of points) dot(context, point);
    if (!name) continue;
    if (kind === "lines") labelLine(context, region, points);
    else label(context, state ? `${name}: ${totalOf(state.occupancy)}` : name, middleOf(points));
  }
  context.restore();
}
