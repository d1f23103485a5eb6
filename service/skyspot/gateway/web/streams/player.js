// Shows a stream's newest picture, which has its boxes drawn, or holds a file's first one.
import { Picture } from "../canvas/picture.js";
import { fetchSnapshot, followSnapshots } from "./snapshots.js";

const STALE_AFTER_MS = 2000;

export class Player {
  /** The newest result that did not fail, and why a newer one did, if so. */
  result = null;
  frameError = null;
  /** The snapshot that is on the screen. */
  shown = null;
  #shownAt = 0;
  #newest = null;
  #first = null;
  #isHolding = false;
  #viewport;
  #onChange;

  constructor(viewport, onChange) {
    this.#viewport = viewport;
    this.#onChange = onChange;
  }

  /** From the frame's arrival at skyspot to the screen. It grows while no newer one comes. */
  get delayMs() {
    if (!this.shown) return null;
    const now = performance.now();
    return (now - this.#shownAt > STALE_AFTER_MS ? now : this.#shownAt) - this.shown.capturedAt;
  }

  get isShowingFirst() {
    return Boolean(this.shown) && this.shown === this.#first;
  }

  clear() {
    this.result = this.frameError = this.shown = this.#newest = this.#first = null;
    this.#viewport.show(null);
  }

  async play(streamId, options) {
    for await (const snapshot of followSnapshots(streamId, options)) {
      this.frameError = snapshot.result.error?.detail ?? null;
      if (!this.frameError) this.result = snapshot.result;
      if (snapshot.jpeg) this.#newest = snapshot;
      await this.#display();
      if (!options.signal.aborted) this.#onChange();
    }
  }

  /** Resolves to whether the file has a first picture. */
  async loadFirst(streamId, signal) {
    this.#first ??= await fetchSnapshot(streamId, { frame: "first" }, signal);
    if (await this.#display()) this.#onChange();
    return Boolean(this.#first);
  }

  async holdFirst(isWanted) {
    if (this.#isHolding === (this.#isHolding = isWanted)) return;
    if (await this.#display()) this.#onChange();
  }

  #wanted() {
    return (this.#isHolding && this.#first) || this.#newest;
  }

  /** Resolves to whether the picture changed. */
  async #display() {
    const snapshot = this.#wanted();
    if (!snapshot || snapshot === this.shown) return false;
    const bitmap = await createImageBitmap(snapshot.jpeg);
    if (snapshot !== this.#wanted()) {
      bitmap.close();
      return false;
    }
    [this.shown, this.#shownAt] = [snapshot, performance.now()];
    this.#viewport.show(new Picture(bitmap, snapshot.result.image));
    return true;
  }
}
