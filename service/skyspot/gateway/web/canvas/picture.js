/** A bitmap to draw, addressed in the pixels of the original, which may be larger. */
export class Picture {
  #bitmap;

  constructor(bitmap, { width, height }) {
    this.#bitmap = bitmap;
    Object.assign(this, { width, height });
  }

  /** Puts the point (x, y) of the original at (left + x·scale, top + y·scale). */
  draw(context, { scale, left, top }) {
    context.drawImage(this.#bitmap, left, top, this.width * scale, this.height * scale);
  }

  close() {
    this.#bitmap.close();
  }
}
