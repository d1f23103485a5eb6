// A survey's reviews. One's own count at once, and are saved as soon as the server can be reached.
import { request, requestJson } from "../../api/requests.js";
import { toast } from "../../ui/dialogs.js";
import { retrying } from "./retrying.js";

const NONE = { review: null, note: "" };

export class Reviews {
  /** Rises with each change of a verdict. */
  version = 0;
  isHeldUp = false;
  /** Resolves when all have been saved. */
  saving = Promise.resolve();
  #all = new Map();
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
    const [entry, wasIdle] = [{ ...this.of(id), ...changes }, !this.#unsaved.size];
    this.#all.set(id, entry);
    this.#unsaved.set(id, entry);
    if ("review" in changes) this.version++;
    if (wasIdle) this.saving = this.#save();
    this.#onChange();
  }

  /** Fetches them, unless the survey's revision shows no change but one's own. */
  async refresh({ objects, reviews }, signal) {
    if (objects === this.#revision.objects && reviews === this.#revision.reviews) return;
    this.#savedLately.clear(); // the answer may be older than what is saved from now on
    const stored = Object.entries(await requestJson(`${this.#path}/reviews`, { signal }));
    const entries = stored.map(([id, entry]) => [Number(id), entry]);
    this.#all = new Map([...entries, ...this.#savedLately, ...this.#unsaved]);
    this.#revision = { objects, reviews };
    this.version++;
  }

  async #save() {
    while (this.#unsaved.size) {
      const [[id, json]] = this.#unsaved;
      const put = () => request(`${this.#path}/objects/${id}/review`, { method: "PUT", json });
      try {
        await retrying(put, () => {
          this.isHeldUp = true;
          this.#onChange();
        });
        this.#savedLately.set(id, json);
        this.#revision.reviews++;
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
