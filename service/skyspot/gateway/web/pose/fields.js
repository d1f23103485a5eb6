// The fields of a camera's pose. Each says beside itself how it was read, or why it was not.
import { fill, h } from "../ui/dom.js";
import { parsePoseField } from "./parse.js";

export const POSE_LABELS = {
  lat: "Latitude",
  lon: "Longitude",
  height_above_ground_m: "Height above ground, m",
  hfov_deg: "Field of view across, °",
  yaw_deg: "Yaw from north, °",
  pitch_deg: "Pitch, ° (-90 is down)",
  roll_deg: "Roll, °",
};

function poseField(name, given, known) {
  const placeholder = Number.isFinite(known) ? `${Number(known.toFixed(7))}` : "";
  const input = h("input", { name, value: given ?? "", placeholder, autocomplete: "off" });
  const remark = h("small", { ariaLive: "polite" });
  const read = () => parsePoseField(name, input.value);

  /** A field that is still being typed in is not told off. */
  function check(isFinal) {
    let [value, problem] = [null, ""];
    try {
      value = read();
    } catch (error) {
      problem = error.message;
    }
    input.setCustomValidity(problem);
    const isRefused = Boolean(problem && (isFinal || input.ariaInvalid));
    input.ariaInvalid = isRefused ? "true" : null;
    remark.classList.toggle("failed", isRefused);
    const isPlain = value === null || value === Number(input.value);
    fill(remark, isRefused ? problem : !isPlain && `Read as ${value}`);
  }
  input.oninput = () => check(false);
  input.onchange = () => check(true);
  input.oninvalid = (event) => {
    event.preventDefault();
    check(true);
    input.form.querySelector("input:invalid").focus();
  };
  const node = h("div.field", h("label.field", h("span", POSE_LABELS[name]), input), remark);
  return { name, node, read };
}

/**
 * A form that holds `node` is not submitted while a field is refused, and `read()` then gives
 * the fields that were filled in. `known` shows in grey where nothing is `given`.
 */
export function poseFields({ given = {}, known = {}, names = Object.keys(POSE_LABELS) } = {}) {
  const fields = names.map((name) => poseField(name, given[name], known[name]));
  const values = () => fields.map(({ name, read }) => [name, read()]);
  return {
    node: h(
      "div.pose",
      fields.map(({ node }) => node),
    ),
    read: () => Object.fromEntries(values().filter(([, value]) => value !== null)),
  };
}
