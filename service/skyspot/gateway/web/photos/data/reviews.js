// A survey's reviews. One's own count at once, and are saved as soon as the server can be reached.
import { request, requestJson } from "../../api/requests.js";
import { toast } from "../../ui/dialogs.js";
import { retrying } from "./retrying.js";

const NONE = { review: null, note: "" };
const PATIENCE_MS = 40_000; // longer than the server waits for a busy survey

export class Reviews {
  /** Rises with each change of a verdict. */
  version = 0;
  isHeldUp = false;
  /** Resolves when all have been saved. */
  saving = Promise.resolve();
  #all = new Map();
  /** These two hold only the changed fields, so that a note cannot undo a colleague's verdict. */
  #unsaved = new Map();
  #savedLately = new Map();
  #revision = {};
  #path;
  #onChange;

  constructor(surveyPath, onChange) {
    this.#path = surveyPath;
    this.#onChange = onChange;
  }

  get unsavedCount() {
    return this.#unsaved.size;
  }

  /** `{review, note}`. */
  of(id) {
    return this.#all.get(id) ?? NONE;
  }

  count(verdict) {
    return [...this.#all.values()].filter(({ review }) => review === verdict).length;
  }

  change(id, changes) {
    const wasIdle = !this.#unsaved.size;
    this.#all.set(id, { ...this.of(id), ...changes });
    this.#unsaved.set(id, { ...this.#unsaved.get(id), ...changes });
    if ("review" in changes) this.version++;
    if (wasIdle) this.saving = this.#save();
    this.#onChange();
  }

  /** Fetches them, unless the survey's revision shows no change but one's own. */
  async refresh({ objects, reviews }, signal) {
    if (objects === this.#revision.objects && reviews === this.#revision.reviews) return;
    this.#savedLately.clear(); // the answer may be older than what is saved from now on
    const stored = Object.entries(await requestJson(`${this.#path}/reviews`, { signal }));
    this.#all = new Map(stored.map(([id, entry]) => [Number(id), entry]));
    for (const [id, changes] of [...this.#savedLately, ...this.#unsaved]) {
      this.#all.set(id, { ...this.of(id), ...changes });
    }
    this.#revision = { objects, reviews };
    this.version++;
  }

  async #save() {
    while (this.#unsaved.size) {
      const [[id, json]] = this.#unsaved;
      const options = { method: "PATCH", json, patienceMs: PATIENCE_MS };
      const send = () => request(`${this.#path}/objects/${id}/review`, options);
      const revision = this.#revision; // one that is fetched meanwhile may count this already
      try {
        await retrying(send, () => {
          this.isHeldUp = true;
          this.#onChange();
        });
        this.#savedLately.set(id, { ...this.#savedLately.get(id), ...json });
        revision.reviews++;
      } catch (error) {
        toast(`The review of object ${id} was not saved. ${error.message}`, "bad");
        this.#revision = {};
      }
      if (this.#unsaved.get(id) === json) this.#unsaved.delete(id);
      this.isHeldUp = false;
      this.#onChange();
    }
  }
}
