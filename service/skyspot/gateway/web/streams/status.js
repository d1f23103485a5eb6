// How a stream is doing, in words and figures.
import { forPeople } from "../api/wording.js";
import { h } from "../ui/dom.js";
import { counted, duration, moment, number } from "../ui/format.js";
import { badge, bars, facts, placard, spinner, stateBadge, swatch } from "../ui/parts.js";
import { rateText } from "./frame-rate.js";
import { totalOf } from "./regions.js";

const SOURCES = { url: "URL", file: "Video file", grpc: "gRPC" };

export const isOver = ({ state }) => state === "ended" || state === "failed";
export const nameOf = ({ name, url, id }) => name ?? url ?? id;
export const sourceOf = ({ source }) => SOURCES[source];
export const percentDone = ({ progress }) => progress != null && `${Math.floor(100 * progress)}%`;

export function streamBadge({ state, is_file }) {
  if (is_file && state === "live") return badge("Counting", "busy");
  return is_file && state === "ended" ? badge("Finished", "good") : stateBadge(state);
}

/** What stands in place of the picture, or over one that is out of date. */
export function cover({ state, reason, is_file }, hasPicture) {
  const why = reason && h("p", forPeople(reason));
  if (state === "unknown") {
    const text = `${hasPicture ? "This picture and the" : "The"} counts are from before.`;
    return placard("Contact is lost", h("p", text, " The stream may still be running."));
  }
  if (state === "reconnecting") return placard([spinner(), "Waiting for the source…"], why);
  if (hasPicture) return null;
  if (state === "failed") return placard("This stream failed", why);
  if (state === "ended") return placard("This stream has ended", h("p", "No picture was kept."));
  const activity = is_file ? "Starting…" : "Waiting for the source…";
  return placard([spinner(), state === "live" ? "Waiting for a picture…" : activity], why);
}

const delayText = (ms) => (ms < 1000 ? `${number(ms)} ms` : `${number(ms / 1000, 1)} s`);

export function figures(stream, delayMs) {
  const { state, is_file, frames_per_s, frames, dropped, progress } = stream;
  const isLive = state === "live";
  const leftS = isLive && progress && frames_per_s && (frames / progress - frames) / frames_per_s;
  const rate = frames_per_s ? number(frames_per_s, 1) : "under 1";
  const pairs = [
    is_file
      ? ["Done", percentDone(stream)]
      : ["Delay", isLive && delayMs ? delayText(delayMs) : "–"],
    ["Time left", is_file && !isOver(stream) && (leftS ? duration(leftS) : "–")],
    ["Frames a second", !isOver(stream) && (isLive ? rate : "–")],
    ["Frames", number(frames)],
    ["Dropped", (!is_file || dropped > 0) && number(dropped)],
  ];
  return facts(pairs, "figures");
}

export const className = (name, classes) => [
  classes.includes(name) && swatch(classes.indexOf(name)),
  name,
];

function classBars(counts, classes) {
  const pairs = Object.entries(counts).sort((a, b) => b[1] - a[1]);
  return bars(pairs.map(([name, count]) => [className(name, classes), count]));
}

export function seenSoFar(counts, classes) {
  if (!totalOf(counts)) return h("p.hint", "Nothing has been counted yet.");
  return [classBars(counts, classes), h("p.hint", `${counted(totalOf(counts), "object")} in all.`)];
}

export const details = ({ id, source, mode, fps, created_at }, model) =>
  facts([
    ["Id", id],
    ["Source", SOURCES[source]],
    ["Looks at", mode === "latest" && !fps ? "Newest frame" : mode && rateText(fps)],
    ["Model", model],
    ["Added", moment(created_at)],
  ]);

/** Which frame a result is of. */
export function frameText({ frame_id, capture_time_s, detections }, isFile) {
  const [minutes, seconds] = [Math.floor(capture_time_s / 60), Math.floor(capture_time_s % 60)];
  const time = isFile ? `${minutes}:${`${seconds}`.padStart(2, "0")} · ` : "";
  return `${time}Frame ${frame_id} · ${number(detections.length)} in view`;
}
