// The chosen object: its verdict, its other sightings, its position and its note.
import { h, slot } from "../ui/dom.js";
import { capitalised, counted, number } from "../ui/format.js";
import { copy } from "../ui/handing-over.js";
import { badge, swatch } from "../ui/parts.js";
import { nameOf } from "./data/survey.js";
import { keyButton, thumbnail, write } from "./parts.js";

const MOST_SIGHTINGS = 24;
const TONES = { accepted: "good", rejected: "bad" };
const KEYS = [
  ["A", "accept"],
  ["R", "reject"],
  ["U", "undo"],
  ["N", "next"],
  ["P", "previous"],
  ["O", "other photos"],
  ["T", "type a note"],
  ["M", "map"],
  ["B", "boxes"],
];

function copyable(text, what, remark) {
  const button = h(
    "button.quiet",
    { ariaLabel: `Copy ${what}`, onclick: () => copy(text, what) },
    "Copy",
  );
  return h("div.copyable", h("code", text), h("span.hint.name", remark), button);
}

function describe(place, box, errorM) {
  return [
    place
      ? copyable(
          `${place[1].toFixed(7)}, ${place[0].toFixed(7)}`,
          "the position",
          errorM && `± ${number(errorM, 1)} m`,
        )
      : h("div.copyable", h("span.hint", "No position")),
    box && copyable(Object.values(box).join(", "), "the box", "px"),
  ];
}

/** The best in each photo. */
const sightingsOf = (detail) =>
  [...Map.groupBy(detail?.seen_in ?? [], ({ file }) => file).values()].map(([best]) => best);

export function objectPanel({ survey, outlook, reviewer, loader, inspector, judge, focusList }) {
  const title = slot("div.title", (object, verdict, remarks) => [
    swatch(object.classId),
    h("h2.name", nameOf(object)),
    h("b", object.score.toFixed(2)),
    verdict && badge(capitalised(verdict), TONES[verdict]),
    verdict &&
      h("button.quiet", { ariaLabel: "Clear the review", onclick: () => judge(null) }, "Clear"),
    h("span.hint.name", remarks.filter(Boolean).join(" · ")),
  ]);
  title.node.ariaLive = "polite";
  const step = (text, name, way) =>
    h("button.repeats", { ariaLabel: name, title: name, onclick: () => reviewer.step(way) }, text);
  const undo = keyButton("button", "Undo", "U", () => reviewer.undo());
  const buttons = h(
    "div.buttons",
    step("‹", "Previous object", -1),
    step("›", "Next object", 1),
    undo,
    keyButton("button.reject", "Reject", "R", () => judge("rejected")),
    keyButton("button.accept", "Accept", "A", () => judge("accepted")),
  );
  const strip = slot("div.sightings", (sightings, shown) =>
    sightings.map(({ file, label, score, bitmap }) =>
      h(
        "button",
        {
          ariaLabel: `In ${file}`,
          title: `${file}: ${label} ${score.toFixed(2)}`,
          ariaCurrent: file === shown ? "true" : null,
          onclick: () => outlook.change({ photo: file }),
        },
        thumbnail(bitmap),
        h("b", score.toFixed(2)),
      ),
    ),
  );
  Object.assign(strip.node, { role: "group", ariaLabel: "Its sightings" });
  const facts = slot("div", describe);
  const note = h("input", { placeholder: "Add a note", ariaLabel: "Note", maxLength: 2000 });
  note.oninput = () => survey.reviews.change(outlook.object.id, { note: note.value });
  note.onkeydown = (event) => {
    if (["Enter", "Escape"].includes(event.key)) focusList();
  };
  const chosen = h(
    "div.chosen",
    h("div.bar-of-object", title.node, buttons),
    strip.node,
    h("div.details", facts.node, h("div.field", note)),
  );

  function start() {
    reviewer.choose(reviewer.nextToReview ?? outlook.steps[0], { isJump: true });
    focusList();
  }
  const [progress, startButton] = [h("strong"), h("button.primary", { onclick: start })];
  const keys = h(
    "ul.keys",
    KEYS.map(([key, effect]) => h("li", h("kbd", key), effect)),
  );
  const idle = h("div.idle", h("div.buttons", progress, startButton), keys);

  function showIdle() {
    const { steps } = outlook;
    const due = steps.filter((object) => !outlook.verdictOf(object)).length;
    const where = outlook.listsPhotos && outlook.photo ? " in this photo" : "";
    const done = steps.length ? "All are reviewed" : "No objects to review";
    progress.hidden = !steps.length && Boolean(outlook.photo?.error); // it was never searched
    const soFar = survey.isWorking ? " so far" : "";
    write(progress, `${due ? `${counted(due, "object")} to review` : done}${where}${soFar}`);
    const isBegun = survey.reviews.count("accepted") + survey.reviews.count("rejected") > 0;
    write(startButton, !due ? "Look again" : isBegun ? "Go on reviewing" : "Start reviewing");
    startButton.hidden = keys.hidden = !steps.length;
    loader.want("sightings", []);
  }

  let detail = null; // it stands until a newer one comes
  function showObject(object) {
    const { review, note: text } = survey.reviews.of(object.id);
    const { steps } = outlook;
    const place = steps.indexOf(object) + 1;
    undo.disabled = !reviewer.canUndo;
    if (note.value !== text) note.value = text;

    detail = loader.get(survey.objectPath(object.id)) ?? (detail?.id === object.id ? detail : null);
    title.show(object, review, [
      place > 0 && `${number(place)} of ${number(steps.length)}`,
      detail?.length_m && `${number(detail.length_m, 1)} m long`,
    ]);
    const sightings = sightingsOf(detail).slice(0, MOST_SIGHTINGS);
    const paths = sightings.map(({ file, box }) => survey.closeUpPath(file, box));
    loader.want("sightings", paths);
    strip.show(
      sightings.map((each, at) => ({ ...each, bitmap: loader.get(paths[at]) })),
      outlook.photo?.name,
    );
    strip.node.ariaBusy = detail && paths.every((path) => loader.get(path)) ? null : "true";
    facts.show(object.place, inspector.chosenBox, detail?.error_m);
  }

  function update() {
    const { object } = outlook;
    [idle.hidden, chosen.hidden] = [Boolean(object), !object];
    if (object) showObject(object);
    else showIdle();
  }
  return { node: h("section.object", { ariaLabel: "Object" }, idle, chosen), update, note };
}
