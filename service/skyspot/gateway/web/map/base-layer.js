// The tiles of the operator's map server. Without one, or offline, the map has plain ground.
import { requestJson } from "../api/requests.js";

const TILE_PX = 256;
const MOST_ZOOM = 19;
const MOST_COARSER = 6;
const MOST_KEPT = 400;
const GATHERING_MS = 250; // a large flight is slow to draw again for each tile
const SHADE = "#141b2490"; // or pale marks would vanish on a street map

export class BaseLayer {
  #tiles = new Map();
  #url;
  #onLoad;
  #gathering = null;

  /** Resolves to null if the service has none. */
  static async load(onLoad) {
    const { tiles, attribution } = await requestJson("v1/map");
    return tiles && new BaseLayer(tiles, attribution, onLoad);
  }

  constructor(url, attribution, onLoad) {
    this.#url = url;
    this.#onLoad = onLoad;
    this.attribution = attribution;
  }

  draw(context, { scale, left, top }) {
    const fitting = Math.round(Math.log2(scale / (TILE_PX * devicePixelRatio)));
    const zoom = Math.max(0, Math.min(fitting, MOST_ZOOM));
    const [count, side] = [2 ** zoom, scale / 2 ** zoom];
    const { width, height } = context.canvas;
    for (let y = Math.max(0, Math.floor(-top / side)); y < count && top + y * side < height; y++) {
      for (let x = Math.floor(-left / side); left + x * side < width; x++) {
        const part = this.#part(zoom, ((x % count) + count) % count, y);
        const corner = [Math.floor(left + x * side), Math.floor(top + y * side)];
        if (part) context.drawImage(...part, ...corner, Math.ceil(side) + 1, Math.ceil(side) + 1);
      }
    }
    context.fillStyle = SHADE;
    context.fillRect(0, 0, width, height);
  }

  /** The tile, or its part of a coarser one, which is asked for if the server has no finer. */
  #part(zoom, x, y) {
    let isWanted = true;
    for (let up = 0; up <= Math.min(zoom, MOST_COARSER); up++) {
      const url = this.#url
        .replace("{z}", zoom - up)
        .replace("{x}", x >> up)
        .replace("{y}", y >> up);
      const image = this.#tiles.get(url) ?? (isWanted ? this.#request(url) : null);
      const side = image?.complete && image.naturalWidth / 2 ** up;
      if (side) return [image, (x % 2 ** up) * side, (y % 2 ** up) * side, side, side];
      isWanted &&= image.complete;
    }
    return null;
  }

  #request(url) {
    const image = new Image();
    image.onload = image.onerror = () => {
      this.#gathering ??= setTimeout(() => {
        this.#gathering = null;
        this.#onLoad();
      }, GATHERING_MS);
    };
    image.referrerPolicy = "origin"; // public servers refuse a request that names no site
    image.src = url;
    this.#tiles.set(url, image);
    if (this.#tiles.size > MOST_KEPT) this.#tiles.delete(this.#tiles.keys().next().value);
    return image;
  }
}
