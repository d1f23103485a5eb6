// Waypoints for a ground team, and boxes for other programs.
import { request, requestJson } from "../../api/requests.js";
import { secretFor } from "../../api/secrets.js";
import { ask } from "../../ui/dialogs.js";
import { fill, h } from "../../ui/dom.js";
import { number } from "../../ui/format.js";
import { actionButton } from "../../ui/forms.js";
import { copy, download } from "../../ui/handing-over.js";
import { curlCommand, FORMATS } from "../data/exports.js";
import { choices } from "./choices.js";

const OBJECT_FORMATS = ["GPX", "KML", "CSV", "GeoJSON"];
const PARTIAL = "The search is still going on, so these files are marked as partial.";

const group = (title, ...content) =>
  h("div.stack.downloads", { role: "group", ariaLabel: title }, h("h3", title), content);

function save(survey, stem, format, blob) {
  download(`${stem}${survey.isWorking ? "-partial" : ""}.${format.toLowerCase()}`, blob);
}

const withoutSuffix = (name) => name.replace(/\.(jpe?g|mpo|png|tiff?|webp|bmp)$/i, "");
const baseName = ({ name }) => name.split("/").at(-1);

/** The parameters that keep what the score and the classes keep. */
function filterOf({ info }, { minScore, hiddenClasses }) {
  const classes = info.classes.filter((name) => !hiddenClasses.has(name));
  return { min_score: minScore, ...(classes.length < info.classes.length && { classes }) };
}

function objectDownloads(survey, outlook) {
  const { review } = outlook.query;
  const listed = outlook.listed.filter((o) => review || outlook.verdictOf(o) !== "rejected");
  const accepted = survey.objects.filter((object) => outlook.verdictOf(object) === "accepted");
  const options = [
    ["accepted", `All that are accepted (${number(accepted.length)})`],
    [
      "objects",
      `Those in the list${review ? "" : ", less the rejected"} (${number(listed.length)})`,
    ],
  ];
  const scope = choices("Which objects", options, accepted.length ? "accepted" : "objects", update);

  async function fetchAs(format) {
    const isListed = scope.value === "objects";
    const query = new URLSearchParams(isListed ? filterOf(survey, outlook) : {});
    query.set("format", format.toLowerCase());
    const verdicts = isListed ? (review ?? ["accepted", "none"]) : "accepted";
    for (const verdict of [verdicts].flat()) query.append("review", verdict);
    await survey.reviews.saving;
    const blob = await (await request(`${survey.path}/objects?${query}`)).blob();
    save(survey, `${withoutSuffix(survey.info.name)}-${scope.value}`, format, blob);
  }
  const buttons = OBJECT_FORMATS.map((format) => actionButton(format, () => fetchAs(format)));
  const remark = h("p.hint");

  function update() {
    const objects = scope.value === "accepted" ? accepted : listed;
    const placed = objects.filter(({ place }) => place).length;
    buttons.forEach((button, at) => (button.disabled = !(at < 2 ? placed : objects.length)));
    const unplaced = objects.length - placed;
    fill(remark, unplaced > 0 && `GPX and KML leave out the ${number(unplaced)} with no position.`);
  }
  update();
  return group("Objects and waypoints", scope.node, h("div.buttons", buttons), remark);
}

function boxDownloads(survey, outlook) {
  const { photos, reviews } = survey;
  const done = photos.filter(({ state }) => state === "done").length;
  const photo = outlook.photo?.state === "done" && outlook.photo;
  const share =
    done < photos.length ? ` (${number(done)} of ${number(photos.length)} have results)` : "";
  const options = [photo && ["one", "This photo"], ["all", `All photos${share}`]].filter(Boolean);
  const scope = choices("Which photos", options, "one");

  function filtered({ detections, ...result }) {
    const kept = detections.filter(
      (each) => outlook.matches(each) && reviews.of(each.object_id).review !== "rejected",
    );
    return { ...result, detections: kept.map(({ object_id, ...detection }) => detection) };
  }
  async function fetchAs(format) {
    const isOne = scope.value === "one";
    const path = isOne ? survey.resultPath(photo.name) : `${survey.path}/results`;
    const results = (await requestJson(path)).map(filtered);
    const blob = new Blob([FORMATS[format](isOne ? results[0] : results)]);
    save(survey, isOne ? withoutSuffix(baseName(photo)) : "detections", format, blob);
  }
  function copyCommand() {
    const parameters = { ...survey.info.parameters, ...photo.pose, ...filterOf(survey, outlook) };
    const needsKey = Boolean(secretFor("v1/detect"));
    return copy(curlCommand(baseName(photo), parameters, needsKey), "the curl command");
  }
  const buttons = Object.keys(FORMATS).map((format) => actionButton(format, () => fetchAs(format)));
  const curl =
    photo && photo.placed_by !== "georeference" && actionButton("Copy curl command", copyCommand);
  // To the API, no classes means all of them.
  if (curl) curl.disabled = filterOf(survey, outlook).classes?.length === 0;
  const isChoice = photos.length > 1;
  return (
    done > 0 && group("Boxes in photos", isChoice && scope.node, h("div.buttons", buttons, curl))
  );
}

function coverageDownload(survey) {
  async function fetchCoverage() {
    const blob = await (await request(`${survey.path}/coverage`)).blob();
    save(survey, `${withoutSuffix(survey.info.name)}-coverage`, "GeoJSON", blob);
  }
  const button = h("div.buttons", actionButton("GeoJSON", fetchCoverage));
  return survey.coverage.length > 0 && group("Footprints and gaps", button);
}

export const offerDownloads = (survey, outlook) =>
  ask("Download", [
    survey.isWorking && h("p.warning", PARTIAL),
    objectDownloads(survey, outlook),
    boxDownloads(survey, outlook),
    coverageDownload(survey),
  ]);
