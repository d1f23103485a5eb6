// Asks where the camera was, for photos whose tags are missing or wrong.
import { POSE_LABELS, poseFields } from "../../pose/fields.js";
import { ask } from "../../ui/dialogs.js";
import { fill, h } from "../../ui/dom.js";
import { number } from "../../ui/format.js";
import { lacksPosition } from "../data/survey.js";
import { choices } from "./choices.js";

const FIELDS = Object.keys(POSE_LABELS);
const FOR_ONE = "An empty field uses the photo's own tag. The photo is then searched again.";
const FOR_MANY =
  "An empty field uses each photo's own tag, so give a latitude and a longitude only if the " +
  "camera stood still. The photos are then searched again, and reviews are kept.";

/** `known` is the pose that `photo` has now. `scope` is "one", "unplaced" or "all". */
export async function changePose(survey, { photo, known, scope }) {
  const { photos, info } = survey;
  const unplaced = photos.filter(lacksPosition);
  const hasSomeUnplaced = unplaced.length > 0 && unplaced.length < photos.length;
  const scopes = [
    photo && ["one", "This photo"],
    hasSomeUnplaced && ["unplaced", `Those with no position (${number(unplaced.length)})`],
    (photos.length > 1 || !photo) && ["all", `All ${number(photos.length)} photos, and later ones`],
  ].filter(Boolean);

  const typed = {};
  const place = h("div.stack", { oninput: ({ target }) => (typed[target.name] = target.value) });
  let fields;
  function showFields() {
    const isOne = chosen.value === "one";
    const given = { one: photo?.pose, unplaced: {}, all: info.parameters }[chosen.value];
    fields = poseFields({ given: { ...given, ...typed }, known: isOne ? known : {} });
    fill(place, h("p.hint", isOne ? FOR_ONE : FOR_MANY), fields.node);
  }
  const wanted =
    photos.length === 1 ? "one" : scope === "unplaced" && !hasSomeUnplaced ? "all" : scope;
  const chosen = choices("Apply to", scopes, wanted, showFields);
  showFields();
  const apply = h("button.primary", { value: "yes" }, "Apply");
  if (!(await ask("Camera pose", [scopes.length > 1 && chosen.node, place], apply))) return;

  const pose = fields.read();
  if (chosen.value === "all") {
    await survey.edit("", { json: Object.fromEntries(FIELDS.map((f) => [f, pose[f] ?? null])) });
  } else if (chosen.value === "one") {
    await survey.edit("/photos", { json: { names: [photo.name], pose } });
  } else {
    for (const alike of Map.groupBy(unplaced, (each) => JSON.stringify(each.pose)).values()) {
      const json = { names: alike.map(({ name }) => name), pose: { ...alike[0].pose, ...pose } };
      await survey.edit("/photos", { json });
    }
  }
}
