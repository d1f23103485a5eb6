// The model, the score slider, and the groups and classes with their counts.
import { findModel, referenceOf } from "../api/models.js";
import { toast } from "../ui/dialogs.js";
import { fill, h } from "../ui/dom.js";
import { number, sum } from "../ui/format.js";
import { actionButton, field, modelSelect } from "../ui/forms.js";
import { swatch } from "../ui/parts.js";
import { remembered } from "./data/outlook.js";
import { LOWEST_SCORE } from "./data/survey.js";
import { changeModel, searchDownTo } from "./dialogs/changes.js";
import { write } from "./parts.js";

function modelField(survey, closing) {
  const select = modelSelect({ signal: closing });
  const deleted = h("p.warning");
  function update() {
    const { model } = survey.info;
    if (select.value !== referenceOf(model)) select.value = referenceOf(model);
    deleted.hidden = Boolean(findModel(referenceOf(model)));
    write(deleted, `Its model, ${model.name}, has been deleted. To add photos, choose another.`);
  }
  select.addEventListener("change", () => {
    changeModel(survey, findModel(select.value)).catch((error) => toast(error.message, "bad"));
    update(); // it shows the old one until the server has the new
  });
  return { node: h("div.stack", field("Model", select), deleted), update };
}

function scoreField(survey, outlook) {
  const slider = h("input", { type: "range", max: 1, step: 0.01, ariaLabel: "Lowest score" });
  slider.oninput = () => outlook.change({ score: slider.value });
  const [value, floor] = [h("b"), h("span")];
  const deepen = actionButton(
    "Search for fainter ones",
    () => searchDownTo(survey, LOWEST_SCORE),
    "small",
  );
  const unsearched = h("div.warning.stack", floor, deepen);
  function update() {
    const [{ minScore }, { searchedTo }] = [outlook, survey];
    slider.min = Math.min(LOWEST_SCORE, Math.floor(100 * searchedTo) / 100);
    slider.value = minScore;
    write(value, minScore.toFixed(2));
    unsearched.hidden = minScore >= searchedTo;
    write(floor, `These photos were searched only down to ${searchedTo.toFixed(2)}.`);
  }
  return {
    node: h("div", h("div.row", h("span", "Lowest score"), value), slider, unsearched),
    update,
  };
}

/** Each group comes first, with its classes under it. */
function classList(survey, outlook) {
  const list = h("div.classes", { role: "group", ariaLabel: "Classes" });
  const title = h("span");
  function setShown(names, isShown) {
    const others = [...outlook.hiddenClasses].filter((name) => !names.includes(name));
    outlook.change({ hide: [...others, ...(isShown ? [] : names)].join(",") || null });
  }
  const hidesAny = () => survey.classes.some((name) => outlook.hiddenClasses.has(name));
  const toggleAll = h("button.quiet", { onclick: () => setShown(survey.classes, hidesAny()) });

  function row(look, name, members, mark) {
    const box = h("input", { type: "checkbox", ariaLabel: name });
    box.onchange = () => setShown(members, box.checked);
    const count = h("b");
    const node = h(`label.check.${look}`, box, mark, h("span.name", { title: name }, name), count);
    return { members, box, count, node };
  }
  const rowsFor = remembered(() => {
    const { classes, info } = survey;
    const classRow = (look) => (name) => row(look, name, [name], swatch(classes.indexOf(name)));
    const grouped = Object.values(info.groups).flat();
    const rows = [
      ...Object.entries(info.groups).flatMap(([name, members]) => [
        row("group", name, members),
        ...members.map(classRow("member")),
      ]),
      ...classes.filter((name) => !grouped.includes(name)).map(classRow("single")),
    ];
    fill(
      list,
      rows.map(({ node }) => node),
    );
    return rows;
  });

  /** A class that is hidden still shows how many it would add. Rejected objects do not count. */
  const countByClass = remembered((objects, minScore) => {
    const counts = new Map();
    for (const object of objects) {
      if (object.score < minScore || outlook.verdictOf(object) === "rejected") continue;
      counts.set(object.label, (counts.get(object.label) ?? 0) + 1);
    }
    return counts;
  });

  function update() {
    const counts = countByClass(survey.objects, outlook.minScore, survey.reviews.version);
    write(title, survey.photos.length > 1 ? "In all photos" : "Classes");
    write(toggleAll, hidesAny() ? "Show all" : "Hide all");
    for (const { members, box, count, node } of rowsFor(
      JSON.stringify([survey.classes, survey.info.groups]),
    )) {
      const shown = members.filter((name) => !outlook.hiddenClasses.has(name)).length;
      box.checked = shown === members.length;
      box.indeterminate = shown > 0 && !box.checked;
      const found = sum(members.map((name) => counts.get(name) ?? 0));
      write(count, number(found));
      node.classList.toggle("absent", !found);
    }
  }
  return { node: h("div", h("div.row", title, toggleAll), list), update };
}

export function filters({ survey, outlook, closing }) {
  const fields = [
    scoreField(survey, outlook),
    classList(survey, outlook),
    modelField(survey, closing),
  ];
  return {
    node: h(
      "section.panel",
      { ariaLabel: "Filters" },
      fields.map(({ node }) => node),
    ),
    update: () => fields.forEach((each) => each.update()),
  };
}
