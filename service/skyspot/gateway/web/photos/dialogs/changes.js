// Changes to a survey that the user should first agree to.
import { defaultModel, referenceOf, refreshModels } from "../../api/models.js";
import { request } from "../../api/requests.js";
import { ask, confirmDeletion } from "../../ui/dialogs.js";
import { h } from "../../ui/dom.js";
import { counted } from "../../ui/format.js";
import { field } from "../../ui/forms.js";
import { pathOfSurvey } from "../data/survey.js";
import { uploadsTo } from "../data/uploads.js";

const yes = (text, look = "primary") => h(`button.${look}`, { value: "yes" }, text);

/** By survey: the default model to which the user has preferred another. */
const declinedDefaults = new Map();

export const declineDefault = (surveyId) => declinedDefaults.set(surveyId, defaultModel().version);

function costOfSearchingAgain({ info, reviews }) {
  const hasReviews = reviews.count("accepted") + reviews.count("rejected") > 0;
  return h(
    "p",
    `${counted(info.photos, "photo")} will be searched again. `,
    hasReviews && "Reviews are kept, and so is every accepted object.",
  );
}

function classesLost({ info }, model) {
  const lost = info.classes.filter((name) => !model.classes.includes(name));
  return lost.length > 0 && h("p.warning", `${model.name} does not find: ${lost.join(", ")}.`);
}

const searchAgain = (survey, json) => survey.edit("", { json });

/** A lone photo is only a try, so nothing is asked. */
async function agreesToSearchAgain(survey, title, warning) {
  if (survey.info.photos <= 1) return true;
  return ask(title, [warning, costOfSearchingAgain(survey)], yes("Search again"));
}

export async function changeModel(survey, model) {
  if (!(await agreesToSearchAgain(survey, `Use ${model.name}?`, classesLost(survey, model))))
    return;
  await searchAgain(survey, { model: referenceOf(model) });
  if (!model.is_default) declineDefault(survey.id);
}

export async function searchDownTo(survey, score) {
  if (await agreesToSearchAgain(survey, `Search down to ${score.toFixed(2)}?`)) {
    await searchAgain(survey, { min_score: score });
  }
}

/** All of a survey's photos go to one model, so a new default is offered before more are added. */
export async function offerDefaultModel(survey) {
  await refreshModels().catch(() => {}); // without a connection, the photos still queue
  const [model, own] = [defaultModel(), survey.info.model];
  if (referenceOf(model) === referenceOf(own)) return;
  if (declinedDefaults.get(survey.id) === model.version) return;
  const ownName = own.name === model.name ? "an earlier version" : own.name;
  const content = [
    h("p", `This survey still uses ${ownName}.`),
    classesLost(survey, model),
    costOfSearchingAgain(survey),
  ];
  const buttons = [h("button", { value: "keep" }, `Keep ${ownName}`), yes(`Use ${model.name}`)];
  let isKept = false;
  buttons[0].onclick = () => (isKept = true);
  buttons[1].autofocus = true;
  if (await ask(`The default model is now ${model.name}`, content, buttons)) {
    await searchAgain(survey, { model: referenceOf(model) });
  } else if (isKept) declineDefault(survey.id);
  else throw new DOMException("No photos were added.", "AbortError");
}

export async function rename(survey) {
  const input = h("input", { value: survey.info.name, required: true, maxLength: 200 });
  if (await ask("Rename the survey", field("Name", input), yes("Rename"))) {
    await survey.edit("", { json: { name: input.value } });
  }
}

export async function removePhoto(survey, { name }) {
  const text = "Objects that no other photo shows go with it, and so do their reviews.";
  if (await ask(`Remove ${name}?`, h("p", text), yes("Remove", "danger"))) {
    await survey.edit(`/photos/${encodeURIComponent(name)}`, { method: "DELETE" });
  }
}

/** Resolves to whether it was deleted. */
export async function deleteSurvey({ id, name }) {
  const text = "Its photos, objects and reviews are deleted from the server, for everyone.";
  if (!(await confirmDeletion(name, text))) return false;
  await request(pathOfSurvey(id), { method: "DELETE" });
  uploadsTo(pathOfSurvey(id)).cancel();
  return true;
}
