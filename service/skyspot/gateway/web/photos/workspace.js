// One survey: its lists, the photo, the chosen object, the map and the filters.
import { models } from "../api/models.js";
import { isPlainKey } from "../canvas/gestures.js";
import { toast } from "../ui/dialogs.js";
import { h, slot } from "../ui/dom.js";
import { panel, placard, spinner } from "../ui/parts.js";
import { addressOf } from "../ui/routes.js";
import { Loader } from "./data/loader.js";
import { Outlook, remembered } from "./data/outlook.js";
import { Reviewer } from "./data/reviewer.js";
import { Survey } from "./data/survey.js";
import { filters } from "./filters.js";
import { header } from "./header.js";
import { Inspector } from "./inspector.js";
import { lists } from "./lists.js";
import { notices } from "./notices.js";
import { objectPanel } from "./object-panel.js";
import { worthSaying } from "./parts.js";
import { photoView } from "./photo-view.js";
import { surveyMap } from "./survey-map.js";

function whyNotOpen(message) {
  if (!message) return placard([spinner(), "Opening the survey…"]);
  const back = h("a", { href: addressOf(["photos"]) }, "All surveys");
  return placard("This survey cannot be opened", h("p", { role: "alert" }, message), back);
}

const remarksOn = (texts) =>
  texts.length > 0 &&
  panel(
    "About this flight",
    texts.map((text) => h("p.hint", text)),
  );

/** `closing` aborts when another survey, or the start page, takes its place. */
export function workspace(id, takeFiles, closing) {
  let [isDue, isOpen] = [false, false];
  /** However many things change at once, the views follow once. */
  function update() {
    if (!isDue) queueMicrotask(render);
    isDue = true;
  }
  const survey = new Survey(id, update, closing);
  const outlook = new Outlook(survey, update);
  const reviewer = new Reviewer(survey, outlook);
  const loader = new Loader((isOnStage) => {
    if (isOnStage) inspector.viewport.redraw();
    update();
  });
  const parts = {
    survey,
    outlook,
    reviewer,
    loader,
    update,
    takeFiles,
    closing,
    judge,
    toggleMap,
    focusList,
  };
  const inspector = (parts.inspector = new Inspector(parts));
  const views = {
    header: header(parts),
    notices: notices(parts),
    lists: lists(parts),
    photo: photoView(parts),
    object: objectPanel(parts),
    map: surveyMap(parts),
    filters: filters(parts),
  };
  const remarks = slot("div", remarksOn);
  const grid = h(
    "div.survey",
    { hidden: true },
    ["header", "notices", "lists", "photo", "object", "map"].map((name) => views[name].node),
    h("aside.side", views.filters.node, remarks.node),
  );
  const closed = slot("div.centred", whyNotOpen);

  /** A key pressed twice must not judge an object that nobody has seen. */
  function judge(verdict) {
    if (!outlook.object) return;
    if (inspector.isSeen) reviewer.judge(verdict);
    else toast("Its picture is still loading.");
  }

  function toggleMap() {
    outlook.change({ map: outlook.query.map ? null : "large" });
  }

  function focusList() {
    views.lists.focus();
  }

  const forgetPictures = remembered(() => loader.clear()); // a name may now be another photo's

  function render() {
    isDue = false;
    if (!isOpen) return;
    const { info, error, objects, coverage } = survey;
    grid.hidden = !info || error?.status === 404;
    closed.node.hidden = !grid.hidden;
    if (grid.hidden) return closed.show(error?.message);

    forgetPictures(info.revision.edits);
    const hasMap = coverage.length > 0 || objects.some(({ place }) => place);
    const isMapLarge = hasMap && (outlook.photo === null || Boolean(outlook.query.map));
    views.map.node.hidden = !hasMap;
    views.photo.node.hidden = outlook.photo === null;
    grid.classList.toggle("map-first", isMapLarge);
    grid.classList.toggle("one-view", views.map.node.hidden || views.photo.node.hidden);
    inspector.update();
    for (const view of Object.values(views)) view.update();
    remarks.show(info.photos > 1 ? worthSaying(info.warnings) : []);
  }

  const shortcuts = {
    n: () => reviewer.step(1),
    p: () => reviewer.step(-1),
    a: () => judge("accepted"),
    r: () => judge("rejected"),
    u: () => reviewer.undo(),
    o: () => reviewer.nextSighting(),
    t: () => views.object.note.focus(),
    m: toggleMap,
    b: views.photo.toggleBoxes,
    escape: () => (outlook.object ? reviewer.chooseNone() : outlook.change({ photo: null })),
  };
  function onKey(event) {
    const key = event.key?.toLowerCase();
    const isTyping = event.target.closest?.("select, dialog") || event.target === views.object.note;
    if (grid.hidden || isTyping || !isPlainKey(event) || !Object.hasOwn(shortcuts, key)) return;
    event.preventDefault();
    if (!event.repeat || "np".includes(key)) shortcuts[key]();
  }

  function enter(signal) {
    isOpen = true;
    signal.addEventListener("abort", () => {
      isOpen = false;
      loader.stop();
    });
    addEventListener("keydown", onKey, { signal });
    models.watch(update, signal);
    survey.follow(signal);
    inspector.viewport.redraw();
  }
  return { node: h("div.section", closed.node, grid), enter, survey, outlook };
}
