const TILE_PX = 512;
const MOST_STRETCH = 1.2;

/** A picture of any size, of which only the tiles in sight are loaded. Each level halves it. */
export class TiledPicture {
  /** Whether the last `draw` had every tile that it wanted. */
  isSharp = false;
  #tiles;
  #topLevel;

  /** `tiles` has `pathOf(level, column, row)`, `get(path)` and `want(paths)`. */
  constructor({ width, height }, tiles) {
    Object.assign(this, { width, height });
    this.#tiles = tiles;
    this.#topLevel = Math.max(0, Math.ceil(Math.log2(Math.max(width, height) / TILE_PX)));
  }

  pathsFor(canvas, view) {
    return this.#inSight(canvas, view, this.#levelFor(view)).map(({ path }) => path);
  }

  /** Until a tile comes, those of other levels stand in. */
  draw(context, view) {
    const [level, paths] = [this.#levelFor(view), this.pathsFor(context.canvas, view)];
    this.#tiles.want(paths);
    this.isSharp = paths.every((path) => this.#tiles.get(path));
    const others = Array.from({ length: this.#topLevel + 1 }, (_, up) => this.#topLevel - up);
    const standIns = this.isSharp ? [] : others.filter((other) => other >= level - 1);
    for (const each of [...standIns, level]) {
      for (const { path, place } of this.#inSight(context.canvas, view, each)) {
        const bitmap = this.#tiles.get(path);
        if (bitmap) context.drawImage(bitmap, ...place);
      }
    }
  }

  #levelFor({ scale }) {
    return Math.max(0, Math.min(Math.floor(Math.log2(MOST_STRETCH / scale)), this.#topLevel));
  }

  #inSight(canvas, { scale, left, top }, level) {
    const span = TILE_PX * 2 ** level;
    const along = (offset, size, room) => {
      const edge = (index) => Math.round(offset + Math.min(index * span, size) * scale);
      const runs = [];
      let index = Math.max(0, Math.floor(-offset / scale / span));
      for (; index * span < size && edge(index) < room; index++) {
        runs.push([index, edge(index), edge(index + 1) - edge(index)]);
      }
      return runs;
    };
    return along(top, this.height, canvas.height).flatMap(([row, y, h]) =>
      along(left, this.width, canvas.width).map(([column, x, w]) => ({
        path: this.#tiles.pathOf(level, column, row),
        place: [x, y, w, h],
      })),
    );
  }
}
