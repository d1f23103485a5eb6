// One photo with its boxes, turned to the chosen object.
import { forPeople } from "../api/wording.js";
import { drawBoxes, drawCaptions, drawSpotlight, inSight, isAtLeast } from "../canvas/overlay.js";
import { TiledPicture } from "../canvas/tiled-picture.js";
import { Viewport } from "../canvas/viewport.js";
import { remembered } from "./data/outlook.js";
import { markOf } from "./parts.js";

const LEAST_CAPTIONED_PX = 36;
const MOST_SIGHTINGS_AHEAD = 6;

const area = ({ box }) => (box.x2 - box.x1) * (box.y2 - box.y1);

export class Inspector {
  /** Of the photo, once it has come. It stands until a newer one does. */
  result = null;
  /** The photo's objects that the filters keep, each as `{object, box, class_id}`. */
  boxes = [];
  /** Whether all that was chosen has been on the screen. */
  isSeen = false;
  showsBoxes = true;
  #parts;
  #picture = null;
  #chosen = null;
  #hovered = null;
  #pickedId = null;

  viewport = new Viewport("The photo. Arrow keys pan, plus and minus zoom, and 0 fits.", {
    drawOverlay: (context, view) => this.#drawOverlay(context, view),
    onPick: (point) => this.#pick(this.#boxAt(point)),
    onHover: (point) => {
      if (this.#hovered !== (this.#hovered = this.#boxAt(point))) this.viewport.redraw();
      return this.#hovered;
    },
  });

  constructor(parts) {
    this.#parts = parts;
  }

  get failure() {
    return this.isSeen ? null : forPeople(this.#parts.loader.errorIn("stage")?.message);
  }

  /** The chosen object's box in this photo, if it is known yet. */
  get chosenBox() {
    return this.#chosen?.box;
  }

  update() {
    const { survey, outlook, loader } = this.#parts;
    const { photo, object } = outlook;
    this.#open(photo?.name, JSON.stringify(photo?.image));
    const paths = [
      photo?.state === "done" && survey.resultPath(photo.name),
      object && survey.objectPath(object.id),
    ];
    loader.want("facts", paths);
    this.result = paths[0] ? (loader.get(paths[0])?.[0] ?? this.result) : null;
    this.boxes = this.#boxesOf(this.result, outlook.matching);

    const box = object && photo && this.#boxIn(photo.name, object);
    this.#chosen = box ? { object, box, class_id: object.classId } : null;
    this.#turnTo(this.#picture, object?.id, Boolean(box));
    this.#redrawFor(
      this.boxes,
      object,
      this.showsBoxes,
      survey.reviews.version,
      survey.info.revision.edits,
    );
    this.#fetchAhead();
  }

  #tiled({ name, image }) {
    const { survey, loader } = this.#parts;
    return new TiledPicture(image, {
      pathOf: (...tile) => survey.tilePath(name, ...tile),
      get: (path) => loader.get(path),
      want: (paths) => loader.want("stage", paths),
    });
  }

  #open = remembered(() => {
    const { photo } = this.#parts.outlook;
    this.result = this.#hovered = null;
    this.#picture = photo?.image ? this.#tiled(photo) : null;
    this.#parts.loader.want("stage", []);
    this.viewport.show(this.#picture);
    this.viewport.fit();
  });

  /** An object that was clicked is in sight already, so the view stays. */
  #turnTo = remembered((picture, id) => {
    this.isSeen = false;
    if (picture && this.#chosen && id !== this.#pickedId) this.viewport.focusOn(this.#chosen.box);
    this.#pickedId = null;
    this.viewport.redraw();
  });

  #redrawFor = remembered(() => this.viewport.redraw());

  /** A detection's second guess at its class shows the same object, and is left out. */
  #boxesOf = remembered((result) => {
    const { survey, outlook } = this.#parts;
    const boxes = new Map();
    for (const { object_id, box } of result?.detections ?? []) {
      const object = survey.objectWithId.get(object_id);
      if (!object || boxes.has(object) || !outlook.matches(object)) continue;
      boxes.set(object, { object, box, class_id: object.classId });
    }
    return [...boxes.values()];
  });

  #boxIn(name, object) {
    if (name === object.files[0]) return object.box;
    const { survey, loader } = this.#parts;
    const sighting = loader.get(survey.objectPath(object.id))?.seen_in.find((s) => s.file === name);
    return (sighting ?? this.boxes.find((each) => each.object === object))?.box;
  }

  #fetchAhead() {
    const { survey, reviewer, loader } = this.#parts;
    const { viewport } = this;
    const paths = reviewer.foreseen.flatMap(({ id, files: [name], box }) => {
      const photo = survey.photoNamed.get(name);
      if (!photo?.image) return [];
      const picture = this.#tiled(photo);
      const sightings = loader.get(survey.objectPath(id))?.seen_in ?? [];
      return [
        ...picture.pathsFor(viewport.canvas, viewport.viewOf(picture, box)),
        survey.resultPath(name),
        survey.objectPath(id),
        ...sightings
          .slice(0, MOST_SIGHTINGS_AHEAD)
          .map((each) => survey.closeUpPath(each.file, each.box)),
      ];
    });
    loader.want("ahead", paths);
  }

  #pick(found) {
    const { outlook, reviewer } = this.#parts;
    if (!found) return reviewer.chooseNone();
    if (found.object === outlook.object) return;
    this.#pickedId = found.object.id;
    outlook.change({ object: found.object.id, photo: outlook.photo.name });
  }

  /** The smallest, so that a rider can be picked out of a motorcycle. */
  #boxAt(point) {
    if (!point || !this.showsBoxes) return null;
    const { x, y, slack } = point;
    const isNear = ({ box }) =>
      x > box.x1 - slack && x < box.x2 + slack && y > box.y1 - slack && y < box.y2 + slack;
    return this.boxes.filter(isNear).sort((a, b) => area(a) - area(b))[0] ?? null;
  }

  #drawOverlay(context, view) {
    const { outlook, update } = this.#parts;
    if (this.#picture.isSharp && !this.isSeen && (this.#chosen || !outlook.object)) {
      this.isSeen = true;
      update();
    }
    if (!this.showsBoxes) return;
    const caption = ({ object }) =>
      [markOf(outlook.verdictOf(object)), object.label, object.score.toFixed(2)].join(" ").trim();
    const [chosen] = inSight(context, view, this.#chosen ? [this.#chosen] : []);
    const others = inSight(
      context,
      view,
      this.boxes.filter((b) => b.object !== outlook.object),
    );
    const isRejected = ({ detection }) => outlook.verdictOf(detection.object) === "rejected";
    const standing = others.filter((place) => !isRejected(place));
    context.globalAlpha = 0.25;
    drawBoxes(context, others.filter(isRejected));
    context.globalAlpha = chosen ? 0.6 : 1;
    drawBoxes(context, standing);
    context.globalAlpha = 1;

    const hovered = others.filter(({ detection }) => detection === this.#hovered);
    if (chosen) {
      drawBoxes(context, [chosen]);
      drawCaptions(context, [drawSpotlight(context, chosen)], caption);
    } else {
      const large = standing.filter(isAtLeast(LEAST_CAPTIONED_PX));
      drawCaptions(context, large, caption, { clearOf: standing });
    }
    drawCaptions(context, hovered, caption);
  }
}
