// One stream: its picture and map in the middle, and its counts and controls beside them.
import { defaultModel, findModel, referenceOf } from "../api/models.js";
import { request } from "../api/requests.js";
import { forPeople } from "../api/wording.js";
import { Viewport } from "../canvas/viewport.js";
import { ask, confirmDeletion } from "../ui/dialogs.js";
import { h, slot } from "../ui/dom.js";
import { actionButton, field, fileButton } from "../ui/forms.js";
import { panel } from "../ui/parts.js";
import { addressOf, go, route } from "../ui/routes.js";
import { askForPose, cameraFacts, placeOf, whyNoPositions } from "./camera.js";
import { Changes } from "./changes.js";
import { downloadsPanel } from "./downloads.js";
import { FlightMap } from "./flight-map.js";
import { drawRegions, drawTrackIds } from "./overlay.js";
import { Player } from "./player.js";
import { regionsPanel } from "./regions-panel.js";
import { listRegions, NOUNS, withRegion } from "./regions.js";
import { Sketch } from "./sketch.js";
import * as status from "./status.js";

const VIEWS = { picture: "Picture", both: "Both", map: "Map" };
const NO_FIRST_PICTURE = "This count has no first picture to draw on. Count again, and then draw.";

const viewLinks = (id, chosen) =>
  Object.entries(VIEWS).map(([view, text]) => {
    const href = addressOf(["streams", id], { view });
    return h("a", { href, ariaCurrent: view === chosen ? "true" : null }, text);
  });

function draftText({ regions, pose, subtitles }) {
  const parts = [
    regions && "lines and zones",
    pose && "pose",
    subtitles && `file ${subtitles.name}`,
  ];
  const changed = new Intl.ListFormat("en").format(parts.filter(Boolean));
  return [h("strong", "Not counted yet. "), `Count the video again to use the new ${changed}.`];
}

/** `onChanged(stream)`, `onRecounted(stream, replacesOld)` and `onDeleted(stream)`. */
export function streamMonitor({ onChanged, onRecounted, onDeleted }) {
  let stream = null;
  let playing = null;
  let isDeleting = false;

  const changes = new Changes({ onDraft: update, onChanged, onRecounted });
  const regionsFor = (result) => listRegions(changes.wanted(stream).regions, stream, result);
  const setRegion = (...region) =>
    changes.apply(stream, { regions: withRegion(changes.wanted(stream).regions, ...region) });

  const ids = h("input", { type: "checkbox", checked: true, onchange: () => viewport.redraw() });
  const viewport = new Viewport("The video. Arrow keys pan, plus and minus zoom, and 0 fits.", {
    onHover: (point) => sketch.hover(point),
    onPick: (point) => sketch.pick(point),
    drawOverlay(context, view) {
      const { result } = player.shown;
      if (ids.checked && !player.isShowingFirst) drawTrackIds(context, view, result.detections);
      drawRegions(context, view, [...regionsFor(!player.isShowingFirst && result), sketch.shape]);
    },
  });
  const player = new Player(viewport, update);
  const map = new FlightMap();
  const sketch = new Sketch(viewport, {
    imageSize: () => player.shown.result.image,
    onChange: update,
    onFinish: setRegion,
  });

  const regions = regionsPanel({
    async onDraw(kind) {
      if (stream.is_file && !(await player.loadFirst(stream.id, playing.signal))) {
        throw new Error(NO_FIRST_PICTURE);
      }
      if (route.value.query.view === "map") go(["streams", stream.id], { query: { view: "both" } });
      sketch.start(kind, Object.keys(changes.wanted(stream).regions?.[kind] ?? {}));
      bringIntoView();
    },
    async onRemove(kind, name) {
      const what = `the ${NOUNS[kind]} ${name}`;
      if (!stream.is_file && !(await confirmDeletion(what, "Its totals are lost."))) return false;
      await setRegion(kind, name);
      return true;
    },
  });

  const setPose = actionButton("Camera pose", async () => {
    const asked = stream;
    const pose = await askForPose(changes.wanted(asked).pose, player.result?.pose);
    if (pose) await changes.apply(asked, { pose });
  });
  const takeSubtitles = ([subtitles]) => subtitles && changes.apply(stream, { subtitles });
  const addSubtitles = fileButton("Add subtitles", { accept: ".srt" }, takeSubtitles);
  const recount = () => changes.recount(stream);
  function discard() {
    changes.discard(stream);
    again.focus({ preventScroll: true });
  }
  const again = actionButton("Count again", recount);
  const rename = actionButton("Rename", async () => {
    const asked = stream;
    const name = h("input", { value: asked.name ?? "", maxLength: 255 });
    if (!(await ask("Rename", field("Name", name), h("button.primary", { value: "yes" }, "Save"))))
      return;
    await changes.patch(asked, { name: name.value.trim() || null });
  });
  const remove = actionButton("Delete stream", async () => {
    const asked = stream;
    const consequence = "It stops, and its video and results are deleted.";
    if (!(await confirmDeletion(status.nameOf(asked), consequence))) return;
    stop();
    isDeleting = true;
    await request(`v1/streams/${asked.id}`, { method: "DELETE" }).finally(
      () => (isDeleting = false),
    );
    changes.discard(asked);
    onDeleted(asked);
  });

  const title = slot("div.title", (name, state, is_file) => [
    h("h1.name", { title: name }, name),
    status.streamBadge({ state, is_file }),
  ]);
  const views = slot("nav.views", viewLinks);
  views.node.ariaLabel = "View";
  const progress = h("progress.thin", { ariaLabel: "Share of the video that is counted" });
  const warning = slot("div", (text) => text && h("p.warning", forPeople(text)));
  const drafted = slot("p", (draft) => draft && draftText(changes.draftOf(stream)));
  const draftBar = h(
    "div.action-bar.draft",
    drafted.node,
    h("button", { onclick: discard }, "Discard"),
    actionButton("Count again", recount, "primary"),
  );
  const caption = slot("p.caption", (text) => text);
  const cover = slot("div.cover", status.cover);
  const [rates, counts, about, camera] = [
    status.figures,
    status.seenSoFar,
    status.details,
    cameraFacts,
  ].map((build) => slot("div.stack", build));
  const downloads = downloadsPanel();

  const stage = h("div.stage", viewport.nodes, caption.node, cover.node);
  const middle = h(
    "div.middle",
    h("div.heading", title.node, h("label.check", ids, "Track ids"), views.node),
    progress,
    warning.node,
    sketch.node,
    draftBar,
    h("div.split", stage, map.node),
  );
  const countsPanel = panel("Seen so far", counts.node);
  const cameraPanel = panel("Camera", camera.node, h("div.buttons", setPose, addSubtitles));
  const side = h(
    "aside.right",
    panel("Status", rates.node),
    regions.node,
    countsPanel,
    cameraPanel,
    downloads.node,
    panel("Stream", about.node, h("div.buttons", rename, again, remove)),
  );

  function updateMiddle(hasPlace) {
    const { id, state, reason, is_file } = stream;
    const { shown } = player;
    const draft = changes.draftOf(stream);
    const asked = route.value.query.view;
    const view = Object.hasOwn(VIEWS, asked) ? asked : hasPlace ? "both" : "picture";
    [stage.hidden, map.node.hidden] = [view === "map", view === "picture"];
    views.show(id, view);
    title.show(status.nameOf(stream), state, is_file);
    progress.hidden = stream.progress === null || status.isOver(stream);
    progress.value = stream.progress ?? 0;
    const fault = (shown && state !== "reconnecting" && reason) || player.frameError;
    warning.show(fault || stream.warnings?.[0]);
    draftBar.hidden = !draft || Boolean(sketch.kind);
    drafted.show(draft && [draft, draft.subtitles?.name]);
    cover.show({ state, reason, is_file }, Boolean(shown));
    const which = player.isShowingFirst
      ? "The first frame"
      : status.isOver(stream) && "Last picture";
    caption.show(
      shown && [which, status.frameText(shown.result, is_file)].filter(Boolean).join(" · "),
    );
    player.holdFirst(is_file && Boolean(sketch.kind || draft?.regions));
    viewport.redraw();
  }

  function update() {
    if (!stream) return;
    const { result } = player;
    const { id, source, mode, fps, created_at, is_file } = stream;
    const classes = (result ? findModel(referenceOf(result.model)) : defaultModel())?.classes ?? [];
    const isOver = status.isOver(stream);
    const hasNothing = isOver && !stream.frames;
    const mayChange = !isOver || (is_file && !hasNothing);
    map.show(stream, result, classes);
    const hasPlace =
      !map.isEmpty || stream.telemetry?.found.includes("lat") || Boolean(placeOf(stream.pose));
    updateMiddle(hasPlace);
    rates.show(stream, Math.round(player.delayMs));
    regions.show(regionsFor(result), classes, {
      isOver,
      isLive: stream.state === "live",
      mayChange,
      mayDraw: mayChange && player.shown,
    });
    regions.node.hidden = countsPanel.hidden = hasNothing;
    counts.show(result?.counts ?? stream.counts, classes);
    camera.show(result?.pose ?? stream.pose, stream.telemetry, result && whyNoPositions(result));
    cameraPanel.hidden = !mayChange && !hasPlace;
    setPose.hidden = !mayChange;
    addSubtitles[0].hidden = source !== "file";
    again.hidden = !is_file || !stream.frames || Boolean(changes.draftOf(stream));
    downloads.show(stream, hasPlace);
    about.show({ id, source, mode, fps, created_at }, result?.model.name);
  }

  function stop() {
    playing?.abort();
    playing = null;
  }

  function play() {
    playing = new AbortController();
    const { signal } = playing;
    player.play(stream.id, { signal, isOver: () => status.isOver(stream) });
    map.follow(stream.id, signal);
    if (changes.draftOf(stream)?.regions) player.loadFirst(stream.id, signal).catch(() => {});
  }

  function show(latest) {
    const isSame = latest?.id === stream?.id;
    // A ground station may take an ended stream's name again.
    if (!isSame || (stream && status.isOver(stream) && !status.isOver(latest))) stop();
    if (!isSame) {
      stream = null;
      for (const part of [player, map]) part.clear();
      sketch.stop();
    }
    stream = latest;
    update();
    if (stream && !playing && !isDeleting) play();
  }

  /** On a narrow screen the picture is below the list. */
  const bringIntoView = () => middle.scrollIntoView();
  const takesSubtitles = () => stream?.source === "file";
  return { nodes: [middle, side], show, stop, bringIntoView, takesSubtitles, takeSubtitles };
}
