// The page's copy of a stored survey, which follows the server's.
import { poll } from "../../api/polling.js";
import { POLLED, request, requestJson } from "../../api/requests.js";
import { byName } from "./dropped.js";
import { Reviews } from "./reviews.js";
import { uploadsTo } from "./uploads.js";

/** The slider's end. */
export const LOWEST_SCORE = 0.1;

const TICK_MS = 50;
const IDLE_POLL_MS = 2000;
const POLL_MS_PER_PHOTO = 100;

export const pathOfSurvey = (id) => `v1/surveys/${encodeURIComponent(id)}`;

/** As in waypoints. */
export const nameOf = ({ id, label }) => `${String(id).padStart(3, "0")} ${label}`;

export const lacksPosition = ({ state, placed_by, note }) =>
  state === "done" && !placed_by && Boolean(note);

export class Survey {
  info = null;
  /** Why the last look failed, if the server said. */
  error = null;
  /** The model's, then any that only objects kept from an earlier model have. */
  classes = [];
  photos = [];
  photoNamed = new Map();
  /** Best first. Each is `{id, rank, label, classId, score, place, box, files}`. */
  objects = [];
  objectWithId = new Map();
  coverage = [];
  #lookedAt = -Infinity;
  /** When this page last changed the survey, and when it asked for the copy that it has. */
  #changedAt = 0;
  #currentAt = 0;
  #onChange;

  constructor(id, onChange, closing) {
    this.id = id;
    this.path = pathOfSurvey(id);
    this.#onChange = onChange;
    this.reviews = new Reviews(this.path, onChange);
    this.uploads = uploadsTo(this.path);
    const onStored = () => (this.#changedAt = performance.now());
    this.uploads.addEventListener("change", onChange, { signal: closing });
    this.uploads.addEventListener("stored", onStored, { signal: closing });
  }

  get isWorking() {
    const isBehind = this.#changedAt > this.#currentAt;
    return isBehind || this.info?.state === "working" || this.uploads.queue.length > 0;
  }

  /** The score down to which the photos were searched. */
  get searchedTo() {
    return this.info.parameters.min_score ?? this.info.model_min_score;
  }

  follow(signal) {
    this.#lookedAt = -Infinity;
    poll(() => this.#isDue() && this.#look(signal), TICK_MS, { signal });
  }

  /** Changes it at `route`, under its path. */
  async edit(route, options) {
    await request(this.path + route, { method: "PATCH", ...options });
    [this.#changedAt, this.#lookedAt] = [performance.now(), -Infinity];
    this.#onChange();
  }

  tilePath(name, level, column, row) {
    return `${this.path}/tile?${new URLSearchParams({ name, level, column, row })}`;
  }

  closeUpPath(name, box = {}) {
    const corners = Object.values(box).map((value) => ["box", value]);
    return `${this.path}/close-up?${new URLSearchParams([["name", name], ...corners])}`;
  }

  // The fragment is not sent. It tells the loader that a merge has outdated what it holds.
  resultPath(name) {
    return `${this.path}/results?${new URLSearchParams({ name })}#${this.info.revision.objects}`;
  }

  objectPath(id) {
    return `${this.path}/objects/${id}#${this.info.revision.objects}`;
  }

  /** Soon after a change to a small survey it looks often, so that a lone photo shows at once. */
  #isDue() {
    const now = performance.now();
    const busyMs = Math.max(POLL_MS_PER_PHOTO * this.photos.length, (now - this.#changedAt) / 20);
    return now - this.#lookedAt >= Math.min(IDLE_POLL_MS, this.isWorking ? busyMs : Infinity);
  }

  async #look(signal) {
    const askedAt = (this.#lookedAt = performance.now());
    try {
      await this.#catchUp(await requestJson(this.path, { ...POLLED, signal }), askedAt, signal);
    } catch (error) {
      this.error = error.status ? error : null;
      this.#onChange();
      throw error;
    }
  }

  async #catchUp(info, askedAt, signal) {
    const listed = (each) =>
      each && [each.revision.objects, each.photos, each.waiting, each.failed].join();
    const isMergeNew = info.revision.objects !== this.info?.revision.objects;
    const part = (name) => requestJson(`${this.path}/${name}`, { signal });
    const [overview, coverage, listing] = await Promise.all([
      isMergeNew && part("overview"),
      isMergeNew && part("coverage"),
      listed(info) !== listed(this.info) && part("photos"),
      this.reviews.refresh(info.revision, signal),
    ]);
    if (coverage) this.coverage = coverage.features;
    if (overview || this.info.parameters.model !== info.parameters.model)
      this.classes = [...info.classes];
    if (overview) this.#takeObjects(overview);
    if (listing) {
      this.photos = listing.photos.sort(byName);
      this.photoNamed = new Map(this.photos.map((photo) => [photo.name, photo]));
    }
    Object.assign(this, { info, error: null });
    this.#currentAt = askedAt;
    this.#onChange();
  }

  #takeObjects({ files, objects }) {
    this.objects = objects.map(([id, label, score, lat, lon, [x1, y1, x2, y2], numbers], rank) => {
      if (!this.classes.includes(label)) this.classes.push(label);
      return {
        id,
        rank,
        label,
        classId: this.classes.indexOf(label),
        score,
        place: lat === null ? null : [lon, lat],
        box: { x1, y1, x2, y2 },
        files: numbers.map((number) => files[number]),
      };
    });
    this.objectWithId = new Map(this.objects.map((object) => [object.id, object]));
  }
}
