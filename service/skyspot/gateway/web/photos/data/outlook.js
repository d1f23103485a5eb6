// What the user is looking at in a survey: the filters, the photo and the object. The address
// holds it all, so a reload or a colleague's link shows the same.
import { go, route } from "../../ui/routes.js";
import { LOWEST_SCORE } from "./survey.js";

const ADDRESS_DELAY_MS = 150; // browsers refuse to change it many times a second

/** `compute()` again only when one of the arguments is another. */
export function remembered(compute) {
  let [last, value] = [null, null];
  return (...causes) => {
    if (!last || causes.some((cause, at) => cause !== last[at])) value = compute(...causes);
    last = causes;
    return value;
  };
}

export class Outlook {
  /** Any of `object`, `photo`, `score`, `hide`, `review`, `list` and `map`, as text. */
  query = {};
  #survey;
  #onChange;
  #timer;
  #lastPhotoName;

  constructor(survey, onChange) {
    this.#survey = survey;
    this.#onChange = onChange;
  }

  follow(query) {
    clearTimeout(this.#timer);
    this.query = query;
    this.#onChange();
  }

  /** Null takes a part out. Back returns from a change that `isJump`. */
  change(changes, { isJump = false } = {}) {
    const write = (replace) => {
      const [section, id] = route.value.path;
      if (section === "photos" && id === this.#survey.id) {
        go([section, id], { query: this.query, replace });
      }
    };
    if (isJump) write(true);
    this.follow({ ...this.query, ...changes });
    if (isJump) write(false);
    else this.#timer = setTimeout(() => write(true), ADDRESS_DELAY_MS);
  }

  /** A survey that holds all that the slider can show starts at its model's own threshold. */
  get minScore() {
    const { searchedTo, info } = this.#survey;
    const usual = searchedTo === LOWEST_SCORE ? info.model_min_score : searchedTo;
    return Number(this.query.score) || usual;
  }

  get hiddenClasses() {
    return this.#hidden(this.query.hide);
  }

  /** The objects of a score and a class that are shown, whatever their review. */
  get matching() {
    return this.#matching(this.#survey.objects, this.minScore, this.hiddenClasses);
  }

  /** Those of `matching` that the filter of reviews keeps. */
  get listed() {
    const { review } = this.query;
    return review
      ? this.#listed(this.matching, review, this.#survey.reviews.version)
      : this.matching;
  }

  get object() {
    const object = this.#survey.objectWithId.get(Number(this.query.object));
    return object && this.matches(object) ? object : null;
  }

  /** It stays if its object is filtered out or merged away. With none, a flight shows its map. */
  get photo() {
    const { photoNamed, photos, coverage, info } = this.#survey;
    const { object, query } = this;
    if (object) {
      this.#lastPhotoName = object.files.includes(query.photo) ? query.photo : object.files[0];
    }
    const named = photoNamed.get((query.object && this.#lastPhotoName) || query.photo);
    return named ?? (info.photos > 1 && coverage.length ? null : photos[0]);
  }

  get listsPhotos() {
    return this.query.list === "photos";
  }

  /** Through the whole flight, or while photos are listed, through the chosen one. */
  get steps() {
    const name = this.listsPhotos && this.photo?.name;
    return name ? this.#inPhoto(this.listed, name) : this.listed;
  }

  matches({ score, label }, minScore = this.minScore) {
    return score >= minScore && !this.hiddenClasses.has(label);
  }

  verdictOf({ id }) {
    return this.#survey.reviews.of(id).review;
  }

  #hidden = remembered((names) => new Set(names?.split(",")));
  #matching = remembered((objects, minScore) => objects.filter((o) => this.matches(o, minScore)));
  #listed = remembered((objects, review) =>
    objects.filter((object) => (this.verdictOf(object) ?? "none") === review),
  );
  #inPhoto = remembered((objects, name) => objects.filter(({ files }) => files.includes(name)));
}
