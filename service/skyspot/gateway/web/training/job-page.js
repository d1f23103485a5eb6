// A job: its progress, its curves and, at the end, its model's scores.
import { models } from "../api/models.js";
import { poll } from "../api/polling.js";
import { POLLED, request, requestJson } from "../api/requests.js";
import { forPeople } from "../api/wording.js";
import { h, slot } from "../ui/dom.js";
import { duration, moment, number } from "../ui/format.js";
import { actionButton } from "../ui/forms.js";
import { badge, card, facts, stateBadge } from "../ui/parts.js";
import { chart } from "./chart.js";
import { comparison } from "./comparison.js";
import { deleteButton } from "./deleting.js";
import { defaultHistory } from "./promotion.js";

const STAGES = {
  reading: "Reading the dataset…",
  training: "Training…",
  finishing: "Scoring the model, and making it ready to serve…",
};
const POLL_MS = 500;

export const isOver = ({ state }) => ["succeeded", "failed", "cancelled"].includes(state);

export const jobBadge = ({ state, is_starved }) =>
  is_starved && state === "running" ? badge("Starved", "warn") : stateBadge(state);

function progressOf(job) {
  const { state, stage, reason, warnings, progress } = job;
  const isActive = state === "queued" || state === "running";
  const isTraining = isActive && stage === "training" && progress;
  const bar = h("progress", {
    ariaLabel: "Progress",
    ...(isTraining && { value: progress.share_done }),
  });
  const pairs = progress && [
    ["Done", `${Math.floor(100 * Math.min(1, progress.share_done))}%`],
    ["Epoch", number(progress.epoch, 1)],
    ["Steps", number(progress.step)],
    ["Time trained", duration(progress.elapsed_s)],
    ["Time lost to other work", progress.waited_s >= 1 && duration(progress.waited_s)],
    ["Time left", isTraining && duration(Math.max(0, progress.remaining_s))],
  ];
  return [
    reason && h(state === "failed" ? "p.error" : "p.warning", forPeople(reason)),
    warnings.map((warning) => h("p.warning", forPeople(warning))),
    state === "cancelled" && h("p", "It made no model. Resuming goes on from its last checkpoint."),
    isActive && h("div", h("p.hint", STAGES[stage] ?? "Waiting for a trainer…"), bar),
    pairs && facts(pairs, "figures"),
  ];
}

function curvesOf(history) {
  if (!history.length) return null;
  const curve = (name, valueOf) => ({
    name,
    points: history.map((at) => [at.epoch, valueOf(at)]).filter(([, y]) => Number.isFinite(y)),
  });
  const plot = (title, curves, otherwise) => {
    const drawn = curves.filter(({ points }) => points.length);
    return card(
      title,
      drawn.length ? chart(title, drawn, history.at(-1).epoch) : h("p.hint", otherwise),
    );
  };
  const losses = Object.keys(history[0].losses).map((name) => curve(name, (at) => at.losses[name]));
  return [
    plot("Losses", losses, "None has been reported."),
    plot(
      "Validation mAP50, in percent",
      [curve("mAP50", (at) => at.map50)],
      "It has not validated yet.",
    ),
  ];
}

export function jobPage(job, { signal, datasetName, onChanged, onDeleted }) {
  const history = [];
  let [after, loadedAt] = ["0", null];
  const act = (label, verb) =>
    actionButton(label, async () => {
      await request(`v1/admin/jobs/${job.id}/${verb}`, { method: "POST" });
      await onChanged();
    });
  const { name, base_model, network } = job.request;
  const about = `On ${datasetName} · from ${base_model ?? network} · started ${moment(job.created_at)}`;
  const remove = deleteButton("Delete job", {
    name,
    path: `v1/admin/jobs/${job.id}`,
    consequence: "Its curves and its checkpoint are deleted. A model that it made is kept.",
    onDeleted,
  });
  const header = slot("header.row", (state, is_starved) => [
    h("div", h("div.title", h("h1", name), jobBadge({ state, is_starved })), h("p.hint", about)),
    !isOver({ state }) && act("Cancel job", "cancel"),
    (state === "cancelled" || state === "failed") && act("Resume job", "resume"),
    isOver({ state }) && remove,
  ]);
  const status = slot("div.stack", progressOf);
  const curves = slot("div.columns", () => curvesOf(history));
  const outcome = slot("div.stack", () => job.scores && comparison(job));
  const showOutcome = () => outcome.show(job.scores, models.value, defaultHistory.value.previous);

  async function loadCurves() {
    const version = JSON.stringify([job.state, job.progress]);
    if (version === loadedAt) return;
    const path = `v1/admin/jobs/${job.id}/progress?after=${after}`;
    const { progress, next } = await requestJson(path, { ...POLLED, signal });
    for (const report of progress) {
      // A resumed job repeats the steps since its checkpoint.
      while (history.at(-1)?.step > report.step) history.pop();
      history.push(report);
    }
    [after, loadedAt] = [next, version];
    curves.show(after);
  }

  function update(latest) {
    job = latest;
    header.show(job.state, job.is_starved);
    status.show(job);
    showOutcome();
  }
  for (const watched of [models, defaultHistory]) watched.watch(showOutcome, signal);
  poll(loadCurves, POLL_MS, { signal });
  return { node: h("div.page", header.node, status.node, outcome.node, curves.node), update };
}
