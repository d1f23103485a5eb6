// Moves through a survey's objects, and judges them.
import { toast } from "../../ui/dialogs.js";

const FORESEEN = 2;

export class Reviewer {
  #survey;
  #outlook;
  #history = [];

  constructor(survey, outlook) {
    this.#survey = survey;
    this.#outlook = outlook;
  }

  get canUndo() {
    return this.#history.length > 0;
  }

  /** The first that has no review, after the chosen one if there is such a one. */
  get nextToReview() {
    const [{ steps, object }, isDue] = [this.#outlook, (o) => !this.#outlook.verdictOf(o)];
    return steps.find((o) => o.rank > (object?.rank ?? -1) && isDue(o)) ?? steps.find(isDue);
  }

  /** Those that the user is likely to see next. */
  get foreseen() {
    const { steps, object } = this.#outlook;
    const next = steps.findIndex(({ rank }) => rank > (object?.rank ?? -1));
    const following = next < 0 ? [] : steps.slice(next, next + FORESEEN);
    return [...new Set([this.nextToReview, ...following])].filter((o) => o && o !== object);
  }

  choose(object, options) {
    const { listsPhotos, photo } = this.#outlook;
    const stays = listsPhotos && object.files.includes(photo?.name);
    this.#outlook.change({ object: object.id, photo: stays ? photo.name : null }, options);
  }

  /** The photo stays. */
  chooseNone() {
    this.#outlook.change({ object: null, photo: this.#outlook.photo?.name });
  }

  step(way) {
    const { steps, object } = this.#outlook;
    const next = !object
      ? steps[0]
      : way > 0
        ? steps.find(({ rank }) => rank > object.rank)
        : steps.findLast(({ rank }) => rank < object.rank);
    if (next) this.choose(next);
  }

  nextSighting() {
    const { object, photo } = this.#outlook;
    if (!object) return;
    const place = (object.files.indexOf(photo?.name) + 1) % object.files.length;
    this.#outlook.change({ photo: object.files[place] });
  }

  /** Gives the chosen object this verdict, and goes on. */
  judge(review) {
    const { object } = this.#outlook;
    const before = this.#outlook.verdictOf(object);
    this.#history.push({ id: object.id, review: before });
    this.#survey.reviews.change(object.id, { review });
    if (!review) return;
    if (before) this.step(1);
    else if (this.nextToReview) this.choose(this.nextToReview);
    else toast("That was the last object to review in this list.");
  }

  undo() {
    if (!this.canUndo) return;
    const { id, review } = this.#history.pop();
    this.#survey.reviews.change(id, { review });
    this.#outlook.change({ object: id });
  }
}
