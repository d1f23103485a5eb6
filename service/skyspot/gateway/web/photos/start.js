// Where a survey is started, and the stored ones are found.
import { findModel, models } from "../api/models.js";
import { poll } from "../api/polling.js";
import { POLLED, requestJson } from "../api/requests.js";
import { h, slot } from "../ui/dom.js";
import { counted, moment, sum } from "../ui/format.js";
import { actionButton, field, fileButton, modelSelect } from "../ui/forms.js";
import { badge, errorLine, spinner, swatch } from "../ui/parts.js";
import { addressOf } from "../ui/routes.js";
import { PHOTO_FILES, PHOTO_FOLDER } from "./data/dropped.js";
import { deleteSurvey } from "./dialogs/changes.js";

const LISTED_AT_FIRST = 20;
const POLL_MS = 4000;

export function startPage(takeFiles) {
  let limit = LISTED_AT_FIRST;

  function surveyRow(survey) {
    const { id, name, created_at, photos, counts, state } = survey;
    const facts = [
      moment(created_at),
      counted(photos, "photo"),
      counted(sum(Object.values(counts)), "object"),
    ];
    const remove = actionButton(
      "Delete",
      async () => (await deleteSurvey(survey)) && refresh(),
      "quiet",
    );
    remove.ariaLabel = `Delete ${name}`;
    // A lone photo also holds faint objects, which its page does not count at first.
    const isCounted = !(survey.parameters.min_score < survey.model_min_score);
    const link = h(
      "a.summary",
      { href: addressOf(["photos", id]) },
      h("strong.name", name),
      h("span.hint", facts.slice(0, isCounted ? 3 : 2).join(" · ")),
    );
    return h("li.row", link, state === "working" && badge("Searching", "busy"), remove);
  }
  function showOlder() {
    limit = Math.min(5 * limit, 1000);
    return refresh();
  }
  const stored = slot(
    "div.stored",
    (surveys, hasOlder) =>
      surveys.length > 0 && [
        h("h2", "Surveys on this server"),
        h("ul.card", { ariaLabel: "Surveys" }, surveys.toReversed().map(surveyRow)),
        hasOlder && actionButton("Show older ones", showOlder),
      ],
  );
  async function refresh(signal) {
    const { surveys, next } = await requestJson(`v1/surveys?limit=${limit}`, { ...POLLED, signal });
    stored.show(surveys, Boolean(next) && limit < 1000);
  }

  const chips = slot("ul.chips", (classes) =>
    classes?.map((name, id) => h("li", swatch(id), name)),
  );
  chips.node.ariaLabel = "What it finds";
  const showClasses = () => chips.show(findModel(model.value)?.classes);
  const model = modelSelect({ onChange: showClasses });
  models.watch(showClasses);
  const [error, starting] = [errorLine(), slot("p", (text) => text && [spinner(), text])];

  const welcome = h(
    "section.welcome",
    h("img", { loading: "lazy", src: "web/junction.svg", alt: "", width: 520, height: 220 }),
    h("h1", "Find people and vehicles from the air"),
    h(
      "p",
      "Drop one photo, a flight's folder or a GeoTIFF anywhere on this page. skyspot puts what it ",
      "finds on a map, and lists it best first for you to review.",
    ),
    h(
      "div.buttons",
      fileButton("Choose photos", { ...PHOTO_FILES, look: "primary" }, takeFiles),
      fileButton("Choose a folder", PHOTO_FOLDER, takeFiles),
    ),
    starting.node,
    error.node,
    h("p.hint", "JPEG, PNG, TIFF, WebP or BMP. They stay on this server until you delete them."),
    field("Model", model),
    chips.node,
  );
  return {
    node: h("div.start", welcome, stored.node),
    enter: (signal) =>
      poll(() => refresh(signal), POLL_MS, {
        signal,
        onOutcome: (e) => error.show(e?.status && e),
      }),
    /** Undefined stands for the default, which the server knows best. */
    chosenModel: () => (findModel(model.value)?.is_default ? undefined : model.value),
    showStarting: starting.show,
  };
}
