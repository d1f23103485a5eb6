// The picture, under its name and over whatever stands in its way.
import { forPeople } from "../api/wording.js";
import { h, slot } from "../ui/dom.js";
import { counted, number, sum } from "../ui/format.js";
import { actionButton } from "../ui/forms.js";
import { placard, spinner } from "../ui/parts.js";
import { lacksPosition } from "./data/survey.js";
import { removePhoto } from "./dialogs/changes.js";
import { changePose } from "./dialogs/pose.js";
import { worthSaying } from "./parts.js";

const TRUNCATED = "There are more objects than the service lists. The weakest are left out.";

function describe(name, facts) {
  return [h("h2.name", { title: name }, name), h("span.hint", facts.join(" · "))];
}

export function photoView({ survey, outlook, inspector, update: updateAll }) {
  const title = slot("div.title", describe);
  const remarks = slot("div.remarks", (texts) => texts.map((text) => h("p", text)));
  const cover = slot("div.cover", (heading, reason, canRetry) => {
    const json = { names: [outlook.photo?.name] };
    const retry = canRetry && actionButton("Try again", () => survey.edit("/photos", { json }));
    return reason
      ? placard(heading, h("p", { role: "alert" }, reason), retry)
      : heading && placard(heading);
  });
  const activity = slot("p.activity", (text) => text && [spinner(), text]);
  const boxes = h("input", { type: "checkbox", checked: true });
  boxes.onchange = () => {
    inspector.showsBoxes = boxes.checked;
    updateAll();
  };
  const setPose = () =>
    changePose(survey, { photo: outlook.photo, known: inspector.result?.pose, scope: "one" });
  const poseButton = actionButton("Camera pose", setPose, "quiet");
  const removeButton = actionButton("Remove", () => removePhoto(survey, outlook.photo), "quiet");
  const tools = [
    h("label.check", { title: "Show boxes (B)" }, boxes, "Boxes"),
    poseButton,
    removeButton,
  ];
  const stage = h("div.stage", inspector.viewport.nodes, remarks.node, activity.node, cover.node);

  function coverFor(photo) {
    if (!photo)
      return [survey.isWorking ? "Sending…" : "This survey has no photos. Drop some here."];
    if (photo.error) return ["This photo failed", forPeople(photo.error), true];
    if (!photo.image) return ["Looking for objects… A TIFF is shown when that is done."];
    return inspector.failure ? ["The picture cannot be shown", inspector.failure] : [];
  }

  function update() {
    const [{ photo }, { result }] = [outlook, inspector];
    const isMerged = Boolean(photo?.placed_by || photo?.note);
    const counts = isMerged && result;
    const found = inspector.boxes.filter(({ object }) => outlook.verdictOf(object) !== "rejected");
    const facts = [
      counts && counted(found.length, "object"),
      photo?.image && `${photo.image.width} × ${photo.image.height}`,
      survey.photos.length === 1 && result && `${number(sum(Object.values(result.timing_ms)))} ms`,
    ];
    title.show(photo?.name, facts.filter(Boolean));
    for (const tool of tools) tool.hidden = !photo;
    poseButton.hidden ||= photo.placed_by === "georeference";

    const unplaced =
      counts && !lacksPosition(photo) && found.filter(({ object }) => !object.place).length;
    remarks.show([
      ...worthSaying(result?.warnings ?? []),
      ...(result?.truncated ? [TRUNCATED] : []),
      ...(unplaced
        ? [`Too near the horizon to have a position: ${counted(unplaced, "object")}.`]
        : []),
    ]);
    const covering = coverFor(photo);
    cover.show(...covering);
    const doing =
      !covering.length && (!isMerged ? "Looking for objects…" : !inspector.isSeen && "Loading…");
    activity.show(doing);
    stage.ariaBusy = doing || (photo && !photo.error && !result) ? "true" : null;
  }
  return {
    node: h("section.photo", { ariaLabel: "Photo" }, h("div.heading", title.node, tools), stage),
    update,
    toggleBoxes: () => boxes.click(),
  };
}
