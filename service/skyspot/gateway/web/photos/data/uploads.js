// Sends photos to a survey one at a time, whichever view is open meanwhile.
import { POLLED, request, upload } from "../../api/requests.js";
import { retrying } from "./retrying.js";

const MOST_BREAKS = 5;
const UNREADABLE = "The file can no longer be read. Check that its card or disk is connected.";
const CUT_OFF = "The connection breaks whenever this file is sent. It may be too large.";

const bySurvey = new Map();

export function uploadsTo(surveyPath) {
  if (!bySurvey.has(surveyPath)) bySurvey.set(surveyPath, new Uploads(surveyPath));
  return bySurvey.get(surveyPath);
}

const succeeds = (promise) =>
  promise.then(
    () => true,
    () => false,
  );

/** Its events are `change`, and `stored` for each photo. */
class Uploads extends EventTarget {
  /** The first is being sent, and `share` of it has gone. */
  queue = [];
  share = 0;
  total = 0;
  /** Why it is waiting to try again. */
  setback = null;
  /** Photos, each with its `reason`. */
  refused = [];
  #path;
  #cancel = new AbortController();

  constructor(surveyPath) {
    super();
    this.#path = surveyPath;
  }

  add(photos) {
    const wasIdle = !this.queue.length;
    this.total = (wasIdle ? 0 : this.total) + photos.length;
    this.queue.push(...photos);
    if (wasIdle) this.#run(this.queue, this.#cancel.signal);
    else this.#set({});
  }

  cancel() {
    this.#cancel.abort();
    this.#cancel = new AbortController();
    this.#set({ queue: [], setback: null });
  }

  retryRefused() {
    this.add(this.refused.splice(0));
  }

  dismissRefused() {
    this.#set({ refused: [] });
  }

  #set(changes) {
    Object.assign(this, changes);
    this.dispatchEvent(new Event("change"));
  }

  async #run(queue, signal) {
    while (queue.length) {
      this.#set({ share: 0 });
      try {
        await this.#send(queue[0], signal);
        this.dispatchEvent(new Event("stored"));
      } catch (error) {
        if (signal.aborted) return;
        // A survey that is gone, or a disk that is full, would refuse the rest too.
        const lost = [404, 507].includes(error.status) ? queue.splice(1) : [];
        for (const photo of [queue[0], ...lost])
          this.refused.push({ ...photo, reason: error.message });
      }
      queue.shift();
      this.#set({ setback: null });
    }
  }

  #send({ name, file }, signal) {
    const path = `${this.#path}/photos?${new URLSearchParams({ name, rename: true })}`;
    const onProgress = (share) => this.#set({ share, setback: null });
    let breaks = 0;
    return retrying(
      () => {
        signal.throwIfAborted();
        return upload(path, file, { onProgress, signal });
      },
      async ({ status }) => {
        signal.throwIfAborted();
        this.#set({ setback: status ? "The server is busy." : "There is no connection." });
        if (status) return;
        // The browser reports these two as it does a lost connection, but they do not pass.
        if (!(await succeeds(file.slice(0, 1).arrayBuffer()))) throw new Error(UNREADABLE);
        const isReachable = await succeeds(request("healthz", POLLED));
        if (isReachable && ++breaks === MOST_BREAKS) throw new Error(CUT_OFF);
      },
    );
  }
}
