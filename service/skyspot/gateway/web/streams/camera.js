// Where the camera is, what positions still need, and the dialog that gives it.
import { forPeople } from "../api/wording.js";
import { POSE_LABELS, poseFields } from "../pose/fields.js";
import { ask } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { number } from "../ui/format.js";
import { facts } from "../ui/parts.js";

const RECORDED_IN = { subtitles: "Its subtitles", klv: "Its KLV track" };
const NEEDS = {
  lat: "place",
  lon: "place",
  height_above_ground_m: "height",
  yaw_deg: "yaw",
  pitch_deg: "pitch",
  hfov_deg: "field of view",
};

/** As `[lon, lat]`. A drone with no fix records two zeros. */
export const placeOf = ({ lat, lon }) =>
  lat != null && lon != null && (lat || lon) ? [lon, lat] : null;

export function whyNoPositions({ pose, no_position_reason }) {
  const missing = Object.keys(NEEDS).filter((name) => pose[name] == null);
  if (!missing.length) return forPeople(no_position_reason);
  const words = new Intl.ListFormat("en").format(new Set(missing.map((name) => NEEDS[name])));
  return `To put objects on the map, give the camera's ${words}.`;
}

export function cameraFacts(pose, telemetry, problem) {
  const shown = (value, unit) => value != null && `${number(value)}${unit}`;
  return [
    facts([
      ["From", RECORDED_IN[telemetry?.source]],
      ["Place", placeOf(pose) && `${pose.lat.toFixed(5)}, ${pose.lon.toFixed(5)}`],
      ["Height", shown(pose.height_above_ground_m, " m")],
      ["Yaw", shown(pose.yaw_deg, "°")],
      ["Pitch", shown(pose.pitch_deg, "°")],
    ]),
    telemetry?.warning && h("p.warning", forPeople(telemetry.warning)),
    problem && h(placeOf(pose) ? "p.warning" : "p.hint", problem),
  ];
}

/** Resolves to every field, with null for those left empty, or to null if it was cancelled. */
export async function askForPose(given, inUse = {}) {
  const recorded = Object.entries(inUse).filter(([name]) => given[name] == null);
  const fields = poseFields({ given, known: Object.fromEntries(recorded) });
  const hint = h("p.hint", "An empty field uses what the drone recorded, which is shown in grey.");
  const apply = h("button.primary", { value: "yes" }, "Apply");
  if (!(await ask("Camera pose", [hint, fields.node], apply))) return null;
  const read = fields.read();
  return Object.fromEntries(Object.keys(POSE_LABELS).map((name) => [name, read[name] ?? null]));
}
