// The flight on a map: what was covered and missed, each photo's footprint, and the objects.
import { classColour } from "../canvas/colours.js";
import { MapView, thingAt } from "../map/map-view.js";
import { project } from "../map/mercator.js";
import { ringsOf } from "../map/pen.js";
import { h, slot } from "../ui/dom.js";
import { number } from "../ui/format.js";
import { remembered } from "./data/outlook.js";
import { nameOf } from "./data/survey.js";
import { keyButton } from "./parts.js";

const AREAS = {
  covered: { name: "Covered", fill: "#6aa8ff2e", stroke: "#6aa8ff" },
  too_coarse: { name: "Too coarse for a person", fill: "#f0b94f59", stroke: "#f0b94f" },
  gaps: { name: "Gaps", fill: "#ff5a4f80", stroke: "#ff5a4f" },
};
const [ACCEPTED, REJECTED] = ["#3ddc84", "#66707d"];
const LEAST_FOOTPRINT_PX = 12;
const REDRAW_AFTER_REVIEW_MS = 400; // a large flight takes a while, which must not hold up a step

function areaText(m2) {
  if (m2 < 1e4) return `${number(m2)} m²`;
  return m2 < 1e6 ? `${number(m2 / 1e4, 1)} ha` : `${number(m2 / 1e6, 2)} km²`;
}

function legend(areas) {
  const entry = ([kind, m2]) => {
    const { name, stroke } = AREAS[kind];
    const mark = h("span.swatch", { style: { background: stroke } });
    return h("li", mark, name, h("b", m2 ? areaText(m2) : "none"));
  };
  return areas.map(entry);
}

function middleOf({ geometry }) {
  const corners = ringsOf(geometry)[0].slice(1);
  return [0, 1].map((axis) => corners.reduce((sum, c) => sum + c[axis], 0) / corners.length);
}

function holds({ geometry }, { x, y }) {
  let isInside = false;
  for (const ring of ringsOf(geometry).map((places) => places.map((p) => project(p, x)))) {
    ring.slice(1).forEach(([x2, y2], at) => {
      const [x1, y1] = ring[at];
      if (y1 > y !== y2 > y && x < x1 + ((y - y1) * (x2 - x1)) / (y2 - y1)) isInside = !isInside;
    });
  }
  return isInside;
}

export function surveyMap({ survey, outlook, reviewer, loader, toggleMap }) {
  const footprintsIn = remembered((features) => {
    const footprints = features.filter(({ properties }) => properties.kind === "footprint");
    return new Map(footprints.map((each) => [each.properties.file, each]));
  });
  const footprints = () => footprintsIn(survey.coverage);
  const areaOf = (kind) => survey.coverage.find(({ properties }) => properties.kind === kind);
  const placedAmong = remembered((objects) => objects.filter(({ place }) => place));
  const placed = () => placedAmong(outlook.listed);

  function drawGround(pen) {
    for (const [kind, style] of Object.entries(AREAS)) {
      if (areaOf(kind)) pen.area(areaOf(kind).geometry, style);
    }
    const isLegible = ({ geometry, properties }) =>
      pen.pixelsFor(Math.sqrt(properties.area_m2), ringsOf(geometry)[0][0]) > LEAST_FOOTPRINT_PX;
    const outlines = [...footprints().values()].filter(isLegible);
    const coordinates = outlines.map(({ geometry }) => ringsOf(geometry));
    pen.area({ type: "MultiPolygon", coordinates }, { stroke: "#6aa8ff38" });
    const byVerdict = Object.groupBy(placed().toReversed(), (o) => outlook.verdictOf(o) ?? "none");
    const { rejected = [], none = [], accepted = [] } = byVerdict;
    const colours = survey.classes.map((_, classId) => classColour(classId));
    const dotOf = ({ place, classId }) => ({ place, colour: colours[classId] });
    pen.dots(
      rejected.map(({ place }) => ({ place, colour: REJECTED })),
      3,
    );
    pen.dots(none.map(dotOf));
    pen.dots(
      accepted.map(({ place }) => ({ place, colour: ACCEPTED })),
      7,
    );
    pen.dots(accepted.map(dotOf));
  }

  function drawMarks(pen) {
    const { photo, object } = outlook;
    const footprint = footprints().get(photo?.name);
    if (footprint) pen.area(footprint.geometry, { stroke: "#ffffffb0", width: 1.5 });
    if (!object?.place) return;
    const errorM = loader.get(survey.objectPath(object.id))?.error_m;
    if (errorM)
      pen.circle(object.place, errorM, { fill: "#ffffff1f", stroke: "#fff8", dash: [3, 3] });
    pen.dot(object.place, 10, { stroke: "#0b0f14", width: 5 });
    pen.dot(object.place, 10, { stroke: "#fff", width: 2 });
    pen.dot(object.place, 4, { fill: classColour(object.classId) });
  }

  function onPick(point) {
    const object = thingAt(point, placed());
    if (object) return reviewer.choose(object, { isJump: true });
    const under = [...footprints()].filter(([, footprint]) => holds(footprint, point));
    const middles = under.map(([name, footprint]) => ({ name, place: middleOf(footprint) }));
    const photo = thingAt({ ...point, slack: Infinity }, middles);
    if (photo) outlook.change({ photo: photo.name, object: null }, { isJump: true });
  }

  function onHover(point) {
    const object = point && thingAt(point, placed());
    map.canvas.title = object ? nameOf(object) : "";
    return object;
  }

  const label = "The map. Arrow keys pan, plus and minus zoom, and 0 fits.";
  const map = new MapView(label, { drawGround, drawMarks, onPick, onHover });
  const swap = keyButton("button.swap", "Swap", "M", toggleMap);
  swap.title = "Swap the map and the photo";
  map.node.append(swap);
  const areas = slot("ul.legend", legend);

  const frame = remembered((coverage, objects) => {
    const outline = areaOf("covered") ? ringsOf(areaOf("covered").geometry).flat() : [];
    map.frame(outline.length ? outline : objects.map(({ place }) => place).filter(Boolean));
  });
  let timer;
  const redrawGround = remembered(() => {
    clearTimeout(timer);
    map.redrawGround();
  });
  const redrawGroundSoon = remembered(() => {
    clearTimeout(timer);
    timer = setTimeout(() => map.redrawGround(), REDRAW_AFTER_REVIEW_MS);
  });
  const reveal = remembered(() => outlook.object?.place && map.reveal(outlook.object.place));
  const redrawMarks = remembered(() => map.redraw());

  function update() {
    const { object, photo } = outlook;
    frame(survey.coverage, survey.objects);
    redrawGroundSoon(survey.reviews.version);
    redrawGround(survey.coverage, outlook.matching, outlook.query.review);
    reveal(object?.id);
    redrawMarks(object, photo, object && loader.get(survey.objectPath(object.id)));
    swap.hidden = !photo;
    const sizes = Object.keys(AREAS).map((kind) => [kind, areaOf(kind)?.properties.area_m2]);
    areas.show(areaOf("covered") ? sizes.filter(([kind, m2]) => m2 || kind === "gaps") : []);
  }
  return { node: h("section.plan", { ariaLabel: "Map" }, map.node, areas.node), update };
}
