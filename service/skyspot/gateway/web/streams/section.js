// Streams: those that the server has on the left, and the one that the address names beside them.
import { isContactLost } from "../api/contact.js";
import { poll } from "../api/polling.js";
import { POLLED, requestJson } from "../api/requests.js";
import { chooser, summary } from "../ui/chooser.js";
import { h, slot } from "../ui/dom.js";
import { errorLine, gone } from "../ui/parts.js";
import { go, route } from "../ui/routes.js";
import { addPanel, isSubtitles } from "./add-panel.js";
import { streamMonitor } from "./monitor.js";
import { isOver, nameOf, percentDone, sourceOf, streamBadge } from "./status.js";

const POLL_MS = 1000;
const LISTED = { atFirst: 100, most: 1000 };

const welcome = () =>
  h(
    "section.welcome",
    h("img", { src: "web/junction.svg", alt: "", width: 520, height: 220 }),
    h("h1", "Watch video, and count what passes"),
    h("p", "Add a camera's URL, or drop a video file here. Then draw a line across the traffic."),
    h(
      "p.hint",
      "RTSP, RTMP, UDP and HTTP. Streams that ground stations send by gRPC appear by themselves.",
    ),
  );

function rowOf(stream) {
  const { id, state, is_file } = stream;
  const detail = (state === "live" && percentDone(stream)) || sourceOf(stream);
  return { id, name: nameOf(stream), state, is_file, detail };
}

export function streamsSection() {
  let streams = null;
  let limit = LISTED.atFirst;
  /** The id that was in the address when they were asked for. Only that can be called gone. */
  let soughtId = null;
  let hasFailed = false;
  let visit = null;
  let asked = 0;

  const chosenId = () => route.value.path[1];
  const open = (id, replace) => go(["streams", id], { query: route.value.query, replace });
  const list = chooser(
    "Streams",
    (row) => summary(row.name, streamBadge(row), row.detail),
    (id) => {
      open(id);
      monitor.bringIntoView();
    },
  );
  const older = h(
    "button.quiet",
    { hidden: true, onclick: () => (limit = LISTED.most) },
    "Show older",
  );
  const trouble = errorLine();
  const empty = slot("div.centred.wide", (isGone) => (isGone ? gone("stream") : welcome()));

  /** For what this page has just done. An answer that is on its way may lack it. */
  function edit(change) {
    asked++;
    streams = change(streams ?? []);
  }
  const without = (id) => (all) => all.filter((stream) => stream.id !== id);

  function reveal(stream, replace = false) {
    edit((all) => [stream, ...without(stream.id)(all)]);
    if (route.value.path[0] !== "streams") return;
    go(["streams", stream.id], { replace });
    monitor.bringIntoView();
  }
  const adding = addPanel(reveal);
  const monitor = streamMonitor({
    onRecounted: reveal,
    onChanged(changed) {
      edit((all) => all.map((stream) => (stream.id === changed.id ? changed : stream)));
      show();
    },
    onDeleted({ id }) {
      edit(without(id));
      if (chosenId() === id) go(["streams"], { replace: true });
    },
  });

  function show() {
    if (!streams || visit.aborted) return;
    if (!chosenId() && streams.length) return open(streams[0].id, true);
    const isCurrent = !hasFailed && !isContactLost.value;
    const known = streams.map((s) => (isCurrent || isOver(s) ? s : { ...s, state: "unknown" }));
    const chosen = known.find(({ id }) => id === chosenId());
    list.show(known.map(rowOf), chosenId());
    empty.show(Boolean(chosenId()));
    empty.node.hidden = Boolean(chosenId() && (chosen || chosenId() !== soughtId));
    for (const node of monitor.nodes) node.hidden = !chosen;
    monitor.show(chosen);
  }

  async function refresh() {
    const [turn, id] = [++asked, chosenId()];
    const page = await requestJson(`v1/streams?limit=${limit}`, POLLED);
    if (page.next && id && !page.streams.some((stream) => stream.id === id)) {
      const orNone = (error) => (error.status === 404 ? [] : Promise.reject(error));
      const chosen = await requestJson(`v1/streams/${encodeURIComponent(id)}`, POLLED).catch(
        orNone,
      );
      page.streams = [chosen, page.streams].flat();
    }
    if (turn !== asked) return;
    [streams, soughtId] = [page.streams.reverse(), id];
    older.hidden = !page.next || limit === LISTED.most;
  }

  function onOutcome(error) {
    hasFailed = Boolean(error);
    trouble.show(error?.status ? error : null); // the page's banner tells of silence
    show();
  }

  for (const node of monitor.nodes) node.hidden = true;
  const sidebar = h("aside.left", adding.node, trouble.node, list.node, older);
  return {
    node: h("div.workspace.streams", sidebar, empty.node, monitor.nodes),
    enter(signal) {
      visit = signal;
      signal.addEventListener("abort", monitor.stop);
      route.watch(show, signal);
      isContactLost.watch(show, signal);
      poll(refresh, POLL_MS, { signal, onOutcome });
    },
    takeFiles(files) {
      const isForChosen = files.length === 1 && isSubtitles(files[0]) && monitor.takesSubtitles();
      (isForChosen ? monitor.takeSubtitles : adding.takeFiles)(files);
    },
  };
}
