// Changes to a stream. Live video takes one at once. A file's are gathered for a new count.
import { request, requestJson } from "../api/requests.js";
import { ask } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { field } from "../ui/forms.js";
import { warnOnLeaving } from "../ui/leaving.js";
import { frameRateSelect } from "./frame-rate.js";

export class Changes {
  #drafts = new Map();
  #handlers;

  /** `onDraft()`, `onChanged(stream)`, and `onRecounted(stream, replacesOld)`. */
  constructor(handlers) {
    this.#handlers = handlers;
    warnOnLeaving(() => this.#drafts.size > 0);
  }

  /** Any of `regions`, `pose` and `subtitles`, or nothing. */
  draftOf({ id }) {
    return this.#drafts.get(id);
  }

  /** The stream as it is to be. */
  wanted(stream) {
    return { ...stream, ...this.draftOf(stream) };
  }

  async apply(stream, change) {
    if (!stream.is_file) return this.patch(stream, change);
    this.#drafts.set(stream.id, { ...this.draftOf(stream), ...change });
    this.#handlers.onDraft();
  }

  async patch({ id }, json) {
    this.#handlers.onChanged(await requestJson(`v1/streams/${id}`, { method: "PATCH", json }));
  }

  discard({ id }) {
    this.#drafts.delete(id);
    this.#handlers.onDraft();
  }

  async recount(stream) {
    const rate = frameRateSelect(stream.fps);
    const keeps = h("input", { type: "checkbox" });
    const content = [
      h("p", "The video is counted from its start, and the new results replace the present ones."),
      field("Frames to look at", rate.node),
      h("label.check", keeps, "Keep the present count too, as a stream of its own"),
    ];
    const start = h("button.primary", { value: "yes", autofocus: true }, "Start");
    if (!(await ask("Count again", content, start))) return;

    const { subtitles, ...changes } = { ...this.draftOf(stream), fps: rate.read() };
    const query = new URLSearchParams({ changes: JSON.stringify(changes) });
    const path = `v1/streams/${stream.id}`;
    const added = await requestJson(`${path}/recount?${query}`, {
      method: "POST",
      body: subtitles,
    });
    this.#drafts.delete(stream.id);
    this.#handlers.onRecounted(added, !keeps.checked);
    if (!keeps.checked) await request(path, { method: "DELETE" });
  }
}
