// Training: datasets, jobs and models on the left, and the addressed one's page beside them.
import { isContactLost } from "../api/contact.js";
import { defaultModel, models, refreshModels } from "../api/models.js";
import { poll } from "../api/polling.js";
import { POLLED, requestJson } from "../api/requests.js";
import { chooser, summary } from "../ui/chooser.js";
import { fill, h } from "../ui/dom.js";
import { counted, moment } from "../ui/format.js";
import { fileButton, uploader } from "../ui/forms.js";
import { errorLine, gone, panel } from "../ui/parts.js";
import { go, route } from "../ui/routes.js";
import { datasetPage } from "./dataset-page.js";
import { isOver, jobBadge, jobPage } from "./job-page.js";
import { modelsPage } from "./models-page.js";
import { refreshHistory } from "./promotion.js";

const POLL_MS = 1500;
const NOUNS = { datasets: "dataset", jobs: "job" };

const steps = () =>
  h(
    "div.centred",
    h(
      "section.welcome",
      h("h1", "Teach skyspot your own objects"),
      h(
        "ol.steps",
        [
          [
            "Upload a dataset",
            "Drop a zip in YOLO, COCO, VOC, VisDrone, UAVDT or CARPK format. Every image and label is checked.",
          ],
          ["Train", "Start from a model that you have, set a time limit, and follow the curves."],
          [
            "Compare and promote",
            "See it scored beside its base. Make it the default, and roll back at any time.",
          ],
        ].map(([title, text]) => h("li.card", h("h2", title), h("p", text))),
      ),
    ),
  );

function datasetRow({ id, name, report }) {
  return { id, name, images: report.train.images + report.validation.images };
}

function jobRow({ id, request, state, is_starved, created_at }) {
  return { id, name: request.name, state, is_starved, created_at };
}

function uploadOf(file) {
  const name = file.name.replace(/\.zip$/i, "").slice(0, 200);
  return {
    name: file.name,
    body: file,
    path: `v1/admin/datasets?${new URLSearchParams({ name })}`,
  };
}

export function trainingSection() {
  /** `{datasets, jobs}`, newest first, once they have come. */
  let all = null;
  /** The id that was in the address when they were asked for. Only that can be called gone. */
  let soughtId = null;
  let hasFailed = false;
  let open = null;
  let visit = null;
  let asked = 0;

  const opening = (kind) => (id) => go(["training", kind, id]);
  const lists = {
    datasets: chooser(
      "Datasets",
      ({ name, images }) => summary(name, counted(images, "image")),
      opening("datasets"),
    ),
    jobs: chooser(
      "Jobs",
      (job) => summary(job.name, jobBadge(job), moment(job.created_at)),
      opening("jobs"),
    ),
    models: chooser(
      "Models",
      ({ name }) => summary("All models", name && `Default: ${name}`),
      () => go(["training", "models"]),
    ),
  };
  const noJobs = h("p.hint", "Start one from a dataset.");
  const body = h("div.sheet.wide");
  const trouble = errorLine();

  /** For what this page has just added or, with only an id, deleted. */
  function put(kind, id, item) {
    asked++; // an answer that is on its way may not know of it
    if (all) all[kind] = [item, ...all[kind].filter((other) => other.id !== id)].filter(Boolean);
    if (route.value.path[0] !== "training") return;
    go(item ? ["training", kind, id] : ["training"], { replace: !item });
  }
  const added = (kind) => (item) => put(kind, item.id, item);
  const zips = uploader({ whenSent: "Checking every image…", onUploaded: added("datasets") });
  const takeFiles = (files) => zips.send(files.map(uploadOf));

  function pageFor(kind, item, signal) {
    if (kind === "models") return modelsPage({ signal });
    if (!kind) return { node: steps() };
    if (!item) return { node: h("div.centred", gone(NOUNS[kind])) };
    const onDeleted = () => put(kind, item.id);
    if (kind === "datasets")
      return datasetPage(item, { signal, onStarted: added("jobs"), onDeleted });
    const dataset = all.datasets.find(({ id }) => id === item.request.dataset);
    const datasetName = dataset?.name ?? "a deleted dataset";
    return jobPage(item, { signal, datasetName, onChanged: () => refresh().then(show), onDeleted });
  }

  function show() {
    if (!all || visit.aborted) return;
    const [, named, id] = route.value.path;
    const kind = Object.keys(lists).find((name) => name === named);
    const newest = ["jobs", "datasets"].find((name) => all[name].length);
    if (!kind && newest) return go(["training", newest, all[newest][0].id], { replace: true });

    const isCurrent = !hasFailed && !isContactLost.value;
    const jobs = all.jobs.map((job) =>
      isCurrent || isOver(job) ? job : { ...job, state: "unknown" },
    );
    lists.datasets.show(all.datasets.map(datasetRow), id);
    lists.jobs.show(jobs.map(jobRow), id);
    lists.models.show([{ id: "models", name: defaultModel()?.name }], kind);
    noJobs.hidden = jobs.length > 0;

    const item = { ...all, jobs }[kind]?.find((each) => each.id === id);
    if (id && !item && id !== soughtId) return;
    const key = `${kind}/${item?.id}`;
    if (open?.key !== key) {
      open?.closing.abort();
      const closing = new AbortController();
      open = { key, closing, ...pageFor(kind, item, closing.signal) };
      fill(body, open.node);
    }
    open.update?.(item);
  }

  async function refresh() {
    const [turn, id] = [++asked, route.value.path[2]];
    const listed = async (kind) => (await requestJson(`v1/admin/${kind}`, POLLED))[kind].reverse();
    const [datasets, jobs] = await Promise.all([
      listed("datasets"),
      listed("jobs"),
      refreshHistory(),
    ]);
    const made = (some) => some?.filter(({ model }) => model).length;
    if (made(jobs) !== made(all?.jobs)) await refreshModels();
    if (turn === asked) [all, soughtId] = [{ datasets, jobs }, id];
  }

  function onOutcome(error) {
    hasFailed = Boolean(error);
    trouble.show(error?.status ? error : null); // the page's banner tells of silence
    show();
  }

  /** A job's page polls. Any other is kept, with whatever was typed into it. */
  function leave() {
    if (!open?.update) return;
    open.closing.abort();
    open = null;
  }

  const upload = fileButton(
    "Upload a dataset",
    { accept: ".zip", multiple: true, look: "primary" },
    takeFiles,
  );
  const sidebar = h(
    "aside.left",
    trouble.node,
    panel("Datasets", upload, zips.nodes, lists.datasets.node),
    panel("Jobs", noJobs, lists.jobs.node),
    panel("Models", lists.models.node),
  );
  return {
    node: h("div.workspace", sidebar, body),
    enter(signal) {
      visit = signal;
      signal.addEventListener("abort", leave);
      for (const watched of [route, models, isContactLost]) watched.watch(show, signal);
      poll(refresh, POLL_MS, { signal, onOutcome });
    },
    takeFiles,
  };
}
