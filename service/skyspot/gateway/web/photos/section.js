// Photos: the start page, or the survey that the address names. Dropped files go to either.
import { requestJson } from "../api/requests.js";
import { toast } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { counted } from "../ui/format.js";
import { go, route } from "../ui/routes.js";
import { batchOf } from "./data/dropped.js";
import { retrying } from "./data/retrying.js";
import { LOWEST_SCORE, pathOfSurvey } from "./data/survey.js";
import { uploadsTo } from "./data/uploads.js";
import { declineDefault, offerDefaultModel } from "./dialogs/changes.js";
import { startPage } from "./start.js";
import { workspace } from "./workspace.js";

const MOST_NAME_LENGTH = 200;

export function photosSection() {
  const node = h("div.section");
  const start = startPage(takeFiles);
  let [open, closing, visit] = [null, null, null];

  /** A lone photo is searched as low as the slider goes. A flight would fill up with faint boxes. */
  async function startSurvey({ title, photos }) {
    const json = {
      name: [...title].slice(0, MOST_NAME_LENGTH).join(""),
      model: start.chosenModel(),
      min_score: photos.length === 1 && !/\.tiff?$/i.test(title) ? LOWEST_SCORE : undefined,
    };
    start.showStarting("Starting…");
    const { id } = await retrying(
      () => requestJson("v1/surveys", { json }),
      () => start.showStarting("Waiting for the server. It starts by itself…"),
    ).finally(() => start.showStarting(null));
    if (json.model) declineDefault(id);
    uploadsTo(pathOfSurvey(id)).add(photos);
    go(["photos", id]);
  }

  /** Names that it has already go last, so a folder that is dropped again resumes at once. */
  async function addTo({ survey, outlook }, { photos }) {
    if (survey.info) await offerDefaultModel(survey);
    const isKnown = ({ name }) => survey.photoNamed.has(name);
    survey.uploads.add(photos.toSorted((a, b) => isKnown(a) - isKnown(b)));
    if (photos.length === 1) outlook.change({ photo: photos[0].name, object: null });
  }

  async function takeFiles(files, transfer) {
    const target = open?.survey.error?.status === 404 ? null : open;
    try {
      const batch = await batchOf(files, transfer);
      if (!batch.photos.length) throw new Error("There are no photos in that folder.");
      if (batch.skipped)
        toast(`Left out ${counted(batch.skipped, "file")} of other kinds than photos.`);
      await (target ? addTo(target, batch) : startSurvey(batch));
    } catch (error) {
      if (error.name !== "AbortError") toast(error.message, "bad");
    }
  }

  function follow({ path: [section = "photos", id], query }, signal) {
    if (section !== "photos") return;
    const isOther = id !== open?.survey.id;
    if (isOther) {
      closing?.abort();
      closing = new AbortController();
      open = id ? workspace(id, takeFiles, closing.signal) : null;
    }
    open?.outlook.follow(query);
    if (visit && !isOther) return;
    visit?.abort();
    visit = new AbortController();
    const view = open ?? start;
    if (node.firstChild !== view.node) node.replaceChildren(view.node);
    view.enter(AbortSignal.any([signal, visit.signal]));
  }

  function enter(signal) {
    visit = null;
    route.watch((address) => follow(address, signal), signal);
  }
  return { node, enter, takeFiles };
}
