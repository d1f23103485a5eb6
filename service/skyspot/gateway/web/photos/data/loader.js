// Fetches the pictures and details that the views want, the most urgent first, and keeps the latest.
import { request } from "../../api/requests.js";
import { willPass } from "./retrying.js";

const AT_ONCE = 3; // a browser has six connections, and uploads and polling need some
const MOST_BYTES = 128 * 2 ** 20;
const RETRY_MS = 2000;
const URGENT_VIEWS = ["stage", "facts", "sightings"];
const GATHERING_MS = 120;

export class Loader {
  #wanted = { stage: [], facts: [], sightings: [], rows: [], ahead: [] };
  #loaded = new Map();
  #pending = new Set();
  #bytes = 0;
  #gathering = null;
  #hasNewTile = false;
  #onLoad;

  /** `onLoad` is told whether a tile of the stage has come. News is gathered for a moment. */
  constructor(onLoad) {
    this.#onLoad = onLoad;
  }

  /** A bitmap or JSON, if it has come. */
  get(path) {
    return this.#loaded.get(path)?.value;
  }

  errorOf(path) {
    return this.#loaded.get(path)?.error;
  }

  /** Why the first thing that this view lacks could not be had. */
  errorIn(view) {
    return this.#wanted[view].map((path) => this.errorOf(path)).find(Boolean);
  }

  /** In place of what that view wanted before. */
  want(view, paths) {
    this.#wanted[view] = paths.filter(Boolean);
    for (const path of paths) {
      const entry = this.#loaded.get(path);
      if (this.#loaded.delete(path)) this.#loaded.set(path, entry);
    }
    queueMicrotask(() => this.#startMore()); // once every view has had its say
  }

  stop() {
    for (const view of Object.keys(this.#wanted)) this.#wanted[view] = [];
  }

  clear() {
    for (const path of this.#loaded.keys()) this.#forget(path);
  }

  #startMore() {
    for (const path of Object.values(this.#wanted).flat()) {
      if (this.#pending.size === AT_ONCE) return;
      if (!this.#loaded.has(path) && !this.#pending.has(path)) this.#load(path);
    }
  }

  async #load(path) {
    this.#pending.add(path);
    const entry = await fetched(path).catch((error) => ({ error, bytes: 0 }));
    this.#pending.delete(path);
    this.#loaded.set(path, entry);
    this.#bytes += entry.bytes;
    for (const oldest of this.#loaded.keys()) {
      if (this.#bytes <= MOST_BYTES) break;
      if (!this.#wanted.stage.includes(oldest)) this.#forget(oldest);
    }
    if (willPass(entry.error)) setTimeout(() => this.#retry(path), RETRY_MS);
    this.#startMore();
    this.#hasNewTile ||= this.#wanted.stage.includes(path);
    const isCompleted = (paths) => paths.includes(path) && paths.every((p) => this.#loaded.has(p));
    if (URGENT_VIEWS.some((view) => isCompleted(this.#wanted[view]))) this.#tell();
    else this.#gathering ??= setTimeout(() => this.#tell(), GATHERING_MS);
  }

  #tell() {
    clearTimeout(this.#gathering);
    this.#onLoad(this.#hasNewTile);
    [this.#gathering, this.#hasNewTile] = [null, false];
  }

  #retry(path) {
    if (this.errorOf(path)) this.#forget(path);
    this.#startMore();
  }

  #forget(path) {
    const { value, bytes } = this.#loaded.get(path);
    value?.close?.();
    this.#bytes -= bytes;
    this.#loaded.delete(path);
  }
}

async function fetched(path) {
  const response = await request(path);
  if (response.headers.get("Content-Type") !== "image/jpeg") {
    const text = await response.text();
    return { value: JSON.parse(text), bytes: text.length };
  }
  const bitmap = await createImageBitmap(await response.blob());
  return { value: bitmap, bytes: 4 * bitmap.width * bitmap.height };
}
