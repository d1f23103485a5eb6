// A dataset's report, and the form that trains on it.
import { requestJson } from "../api/requests.js";
import { h } from "../ui/dom.js";
import { capitalised, moment, number, sum } from "../ui/format.js";
import { actionForm, field, modelSelect } from "../ui/forms.js";
import { bars, card, facts, swatch, table } from "../ui/parts.js";
import { deleteButton } from "./deleting.js";

const DEFAULT_MINUTES = 30;

function overview({ train, validation, classes }) {
  const objects = sum(
    [train, validation].flatMap((split) => Object.values(split.objects_by_class)),
  );
  const pairs = [
    ["Training images", train.images],
    ["Validation images", validation.images],
    ["Images with no object", train.empty_images + validation.empty_images],
    ["Objects", objects],
    ["Classes", classes.length],
  ];
  const rejected = train.rejected + validation.rejected;
  if (rejected) pairs.push(["Rejected boxes", rejected]);
  return facts(
    pairs.map(([name, count]) => [name, number(count)]),
    "figures",
  );
}

function problemList(problems) {
  if (!problems.length) return h("p.hint", "None. Every image and label was read.");
  return problems.map(({ problem, count, places }) =>
    h(
      "details.warning",
      h("summary", `${capitalised(problem)}: `, h("b", number(count))),
      h(
        "ul",
        places.map((place) => h("li", h("code", place))),
      ),
    ),
  );
}

function classTable({ classes, train, validation }) {
  const row = (name, classId) => [
    [swatch(classId), name],
    ...[train, validation].map((split) => number(split.objects_by_class[name])),
  ];
  return table(["Class", "Training", "Validation"], classes.map(row));
}

/** The report names each bin by its upper end alone, as "under 16". */
function sizeRanges(bins) {
  const pairs = Object.entries(bins);
  const edgeOf = (at) => pairs[at]?.[0].match(/^under (\d+)$/)?.[1];
  return pairs.map(([name, count], at) => {
    const [from, to] = [edgeOf(at - 1), edgeOf(at)];
    return [from && to ? `${from} to ${to}` : name, count];
  });
}

function jobForm(dataset, signal, onStarted) {
  const name = h("input", {
    value: "custom",
    required: true,
    spellcheck: false,
    pattern: "[A-Za-z0-9][\\w.\\-]{0,63}",
    title: "Up to 64 letters, digits, dots, dashes and underscores",
  });
  const base = modelSelect({ signal });
  const minutes = h("input", {
    type: "number",
    value: DEFAULT_MINUTES,
    min: 0.01,
    step: "any",
    required: true,
  });
  const keeps = h("input", { type: "checkbox", checked: true });
  const fields = [
    field("Name of the new model", name),
    field("Start from", base),
    field("Time limit in minutes", minutes),
    dataset.report.format !== "reviews" &&
      h("label.check", keeps, "Keep the classes that this dataset lacks"),
  ];
  const form = actionForm("Start training", fields, async () => {
    const json = {
      dataset: dataset.id,
      name: name.value.trim(),
      base_model: base.value,
      keep_classes: keeps.checked,
      max_minutes: minutes.valueAsNumber,
    };
    await onStarted(await requestJson("v1/admin/jobs", { json }));
  });
  form.classList.add("across");
  return form;
}

export function datasetPage(dataset, { signal, onStarted, onDeleted }) {
  const { id, name, report, created_at } = dataset;
  const remove = deleteButton("Delete dataset", {
    name,
    path: `v1/admin/datasets/${id}`,
    consequence: "Its images and labels are deleted. Models trained on it are kept.",
    onDeleted,
  });
  const about = `${report.format} format · licence: ${report.licence} · added ${moment(created_at)}`;
  const sizes = sizeRanges(report.boxes_by_long_side_px);
  const node = h(
    "div.page",
    h("header.row", h("div", h("h1", name), h("p.hint", about)), remove),
    overview(report),
    h(
      "div.columns",
      card("Objects by class", classTable(report)),
      card("Boxes by long side, in pixels", bars(sizes)),
    ),
    card("Problems", problemList(report.problems)),
    card("Train a model on it", jobForm(dataset, signal, onStarted)),
  );
  return { node };
}
