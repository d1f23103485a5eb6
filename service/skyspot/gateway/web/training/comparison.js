// A trained model beside its base, and the choice between it and the default.
import { findModel, referenceOf } from "../api/models.js";
import { h } from "../ui/dom.js";
import { counted, number } from "../ui/format.js";
import { badge, card, table } from "../ui/parts.js";
import { defaultHistory, promoteButton, rollBackButton } from "./promotion.js";
import { classRow, scoreRow } from "./scores.js";

function choice(made) {
  if (!made) return h("p.hint", "This model has been deleted.");
  if (!made.is_default) return promoteButton("Promote to default", made, "primary");
  const { previous } = defaultHistory.value;
  return [badge("Default model", "good"), previous && rollBackButton(previous)];
}

/** A job of 0.1.0 scored only its dataset's classes. */
const classesOf = ({ classes, ap50_by_class, base }) =>
  classes ??
  Object.entries(ap50_by_class).map(([name, after]) => ({
    name,
    before: base?.ap50_by_class[name],
    after,
  }));

export function comparison({ model, scores, request }) {
  const { base } = scores;
  const knowsAll = Object.keys(scores.ap50_by_class).every((name) =>
    Object.hasOwn(base?.ap50_by_class ?? {}, name),
  );
  const row = (name, key, options) =>
    Number.isFinite(scores[key]) &&
    scoreRow(h("strong", name), base?.[key], scores[key], { isFair: knowsAll, ...options });
  const rows = [
    row("mAP50", "map50"),
    row("mAP50–95", "map50_95"),
    scores.objects > 0 && row(`Found, of ${number(scores.objects)}`, "found", { digits: 0 }),
    row("False alarms", "false_alarms", { digits: 0, isLowerBetter: true }),
    ...classesOf(scores).map(classRow),
  ];
  const note = [
    `On the dataset's ${counted(scores.images, "validation image")}. A class's score is its AP50, in percent. `,
    request.base_model && !base && "The base knows none of these classes.",
    base && !knowsAll && "The base knows only some of these classes, so compare class by class.",
  ];
  return card(
    request.base_model ? "Compared with its base" : "Scores",
    table(["Measure", "Base", "New model", "Change"], rows.filter(Boolean)),
    h("p.hint", note),
    h("div.buttons", choice(findModel(referenceOf(model)))),
  );
}
