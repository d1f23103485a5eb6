// A survey's name, its progress, and what can be done with it.
import { h, slot } from "../ui/dom.js";
import { counted, number } from "../ui/format.js";
import { actionButton, fileButton } from "../ui/forms.js";
import { spinner } from "../ui/parts.js";
import { addressOf, go } from "../ui/routes.js";
import { PHOTO_FILES, PHOTO_FOLDER } from "./data/dropped.js";
import { deleteSurvey, rename } from "./dialogs/changes.js";
import { offerDownloads } from "./dialogs/downloads.js";
import { trainOnReviews } from "./dialogs/training.js";
import { write } from "./parts.js";

function progressOf({ info, isWorking, uploads, photoNamed }) {
  const { photos, waiting } = info;
  if (!isWorking) return counted(photos, "photo");
  const unsent = uploads.queue.filter(({ name }) => !photoNamed.has(name)).length;
  if (!waiting && !unsent && info.state === "working") return "Placing the objects";
  return `${number(photos - waiting)} of ${counted(photos + unsent, "photo")} searched`;
}

export function header({ survey, outlook, takeFiles }) {
  const renameButton = actionButton("Rename", () => rename(survey), "quiet");
  const status = slot("span.hint", (text, isWorking) => [isWorking && spinner(), text]);
  status.node.role = "status";
  const leave = async () => (await deleteSurvey(survey.info)) && go(["photos"], { replace: true });
  const title = h("h1.name");
  const node = h(
    "header.survey-head",
    h("a.back", { href: addressOf(["photos"]) }, "‹ Surveys"),
    h("div.title", title, status.node, renameButton),
    h(
      "div.buttons",
      fileButton("Add photos", PHOTO_FILES, takeFiles),
      fileButton("Add a folder", PHOTO_FOLDER, takeFiles),
      actionButton("Train", () => trainOnReviews(survey)),
      actionButton("Delete", leave),
      h("button.primary", { onclick: () => offerDownloads(survey, outlook) }, "Download"),
    ),
  );
  function update() {
    write(title, survey.info.name);
    status.show(progressOf(survey), survey.isWorking);
  }
  return { node, update };
}
