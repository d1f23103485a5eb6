// The survey's objects, best first, or its photos.
import { summary } from "../ui/chooser.js";
import { h, slot } from "../ui/dom.js";
import { counted, number } from "../ui/format.js";
import { swatch } from "../ui/parts.js";
import { remembered } from "./data/outlook.js";
import { lacksPosition, nameOf } from "./data/survey.js";
import { markOf, switcher, thumbnail, write } from "./parts.js";
import { virtualList } from "./virtual-list.js";

const VERDICTS = { all: "All", none: "To review", accepted: "Accepted", rejected: "Rejected" };
const MOST_THUMBNAIL_PIXELS = 150e6; // a larger GeoTIFF would take long to read whole

function objectList({ survey, reviewer, loader }) {
  const pathOf = ({ files, box }) => survey.closeUpPath(files[0], box);
  const remarkOn = ({ id, files }) =>
    survey.reviews.of(id).note || (survey.photos.length > 1 && counted(files.length, "photo"));
  return virtualList("Objects, best first", {
    stateOf: (o) => [o, survey.reviews.of(o.id).review, remarkOn(o), loader.get(pathOf(o))],
    build: (object, review, remark, bitmap) => [
      thumbnail(bitmap),
      summary(
        nameOf(object),
        swatch(object.classId),
        h("b", object.score.toFixed(2)),
        remark && h("span.name", `· ${remark}`),
      ),
      review && h(`span.verdict.${review}`, { role: "img", ariaLabel: review }, markOf(review)),
    ],
    onChoose: (object, isJump) => reviewer.choose(object, { isJump }),
    onSight: (objects) => loader.want("rows", objects.map(pathOf)),
  });
}

function photoList({ survey, outlook, loader }) {
  const pathOf = ({ name, image, state }) =>
    state === "done" &&
    image?.width * image?.height < MOST_THUMBNAIL_PIXELS &&
    survey.closeUpPath(name);
  const countByPhoto = remembered((objects) => {
    const counts = new Map();
    for (const object of objects.filter((each) => outlook.verdictOf(each) !== "rejected")) {
      for (const name of object.files) counts.set(name, (counts.get(name) ?? 0) + 1);
    }
    return counts;
  });
  function statusOf(photo) {
    if (photo.state === "failed") return ["span.failed", "Failed"];
    if (!photo.placed_by && !photo.note) return ["span", "Waiting"];
    const count = countByPhoto(outlook.matching, survey.reviews.version).get(photo.name) ?? 0;
    return ["span", `${counted(count, "object")}${lacksPosition(photo) ? " · no position" : ""}`];
  }
  return virtualList("Photos", {
    stateOf: (photo) => [photo.name, statusOf(photo), loader.get(pathOf(photo))],
    build: (name, status, bitmap) => [thumbnail(bitmap), summary(name, h(...status))],
    onChoose: ({ name }, isJump) => outlook.change({ photo: name, object: null }, { isJump }),
    onSight: (photos) => loader.want("rows", photos.map(pathOf)),
  });
}

export function lists(parts) {
  const { survey, outlook } = parts;
  const [objects, photos] = [objectList(parts), photoList(parts)];
  const tabs = switcher("List", [null, "photos"], (list) => outlook.change({ list }));
  const verdicts = switcher("Reviews", Object.keys(VERDICTS), (verdict) =>
    outlook.change({ review: verdict === "all" ? null : verdict }),
  );
  tabs.node.classList.add("tabs");
  const counts = Object.values(VERDICTS).map(() => h("b"));
  Object.values(VERDICTS).forEach((text, at) => verdicts.buttons[at].append(counts[at], " ", text));
  const foot = slot("p.foot", (text) => text);

  const tally = remembered((matching) => {
    const sums = { all: matching.length, none: 0, accepted: 0, rejected: 0 };
    for (const object of matching) sums[outlook.verdictOf(object) ?? "none"]++;
    return Object.values(sums);
  });

  function remark() {
    const hidden = survey.objects.length - outlook.matching.length;
    if (hidden) return `The filters hide ${counted(hidden, "object")}.`;
    if (survey.objects.length) return "";
    return survey.isWorking
      ? "Objects appear here as they are found."
      : "Nothing was found. People who lie down or are in shade are often missed.";
  }

  function update() {
    const { listsPhotos, object, photo } = outlook;
    tabs.press(listsPhotos ? "photos" : null);
    write(tabs.buttons[0], "Objects");
    write(tabs.buttons[1], `Photos (${number(survey.photos.length)})`);
    verdicts.press(outlook.query.review ?? "all");
    tally(outlook.matching, survey.reviews.version).forEach((n, at) =>
      write(counts[at], number(n)),
    );
    photos.node.hidden = !listsPhotos;
    objects.node.hidden = verdicts.node.hidden = listsPhotos;
    if (listsPhotos) photos.show(survey.photos, photo, photo?.name);
    else objects.show(outlook.listed, object, `${object?.id} ${outlook.query.review}`);
    foot.show(survey.photos.length > 0 && remark());
  }
  const node = h("div.lists", tabs.node, verdicts.node, objects.node, photos.node, foot.node);
  const focus = () => (outlook.listsPhotos ? photos : objects).node.focus({ preventScroll: true });
  return { node, update, focus };
}
