// The drone, its path and its counted objects, on a map.
import { poll } from "../api/polling.js";
import { POLLED, requestJson } from "../api/requests.js";
import { classColour } from "../canvas/colours.js";
import { MapView, thingAt } from "../map/map-view.js";
import { h, slot } from "../ui/dom.js";
import { counted, number } from "../ui/format.js";
import { placard } from "../ui/parts.js";
import { placeOf, whyNoPositions } from "./camera.js";

const POLL_MS = 2000;
const REST_PER_MS_SPENT = 4;
const MOST_TRACKS = 5000;
const DRONE = "#fff";
const UNKNOWN_CLASS = "#98a5b6";

const pathOf = ({ type, coordinates }) => (type === "Point" ? [coordinates] : coordinates);

function describe({ label, track_id, motion, mean_speed_m_s, place: [lon, lat] }) {
  const speed =
    motion !== "parked" && mean_speed_m_s && `${number(3.6 * mean_speed_m_s)} km/h on average`;
  const parts = [`${label} ${track_id}`, motion, speed, `${lat.toFixed(6)}, ${lon.toFixed(6)}`];
  return parts.filter(Boolean).join(" · ");
}

export class FlightMap {
  #flight = [];
  #tracks = new Map();
  #chosenId = null;
  #stream = null;
  #result = null;
  #classes = [];
  #caption = slot("p.caption", (text) => text);
  #cover = slot("div.cover", (text) => text && placard("No positions yet", h("p", text)));

  #map = new MapView("The map. Arrow keys pan, plus and minus zoom, and 0 fits.", {
    drawGround: (pen) => {
      pen.line(this.#flight, { stroke: "#ffffffa0", width: 2, dash: [6, 5] });
      const tracks = [...this.#tracks.values()];
      for (const { path, label } of tracks)
        pen.line(path, { stroke: this.#colourOf(label), width: 1.5 });
      pen.dots(
        tracks.map(({ place, label }) => ({ place, colour: this.#colourOf(label) })),
        3.5,
      );
    },
    drawMarks: (pen) => this.#drawMarks(pen),
    onHover: (point) => point && thingAt(point, this.#tracks.values()),
    onPick: (point) => {
      this.#chosenId = thingAt(point, this.#tracks.values())?.track_id;
      this.#refresh();
    },
  });

  node = h("div.mapped", this.#map.node, this.#caption.node, this.#cover.node);

  get isEmpty() {
    return !this.#flight.length && !this.#tracks.size && !this.#dronePlace();
  }

  clear() {
    [this.#flight, this.#tracks, this.#chosenId, this.#result] = [[], new Map(), null, null];
    this.#map.frame([]);
    this.#map.fit();
    this.#map.redrawGround();
  }

  show(stream, result, classes) {
    const wasEmpty = this.isEmpty;
    const isRecoloured = `${classes}` !== `${this.#classes}`;
    [this.#stream, this.#result, this.#classes] = [stream, result, classes];
    if (isRecoloured || wasEmpty !== this.isEmpty) this.#frame();
    this.#refresh();
  }

  /** Asks for the tracks that have changed. On a slow link, or with many, it asks less often. */
  follow(streamId, signal) {
    let [loaded, sinceS, restsUntil] = [null, null, 0];
    const load = async () => {
      const [version, askedAt] = [
        `${this.#stream.frames} ${this.#stream.state}`,
        performance.now(),
      ];
      if (this.node.hidden || version === loaded || askedAt < restsUntil) return;
      const path = `v1/streams/${streamId}/map${sinceS === null ? "" : `?since_s=${sinceS}`}`;
      const { features } = await requestJson(path, { ...POLLED, patienceMs: 60_000, signal });
      if (signal.aborted) return;
      for (const feature of features) {
        this.#add(feature);
        sinceS = Math.max(sinceS ?? 0, feature.properties.last_seen_s ?? 0);
      }
      loaded = version;
      restsUntil = askedAt + Math.max(POLL_MS, REST_PER_MS_SPENT * (performance.now() - askedAt));
      this.#frame();
      this.#refresh();
    };
    poll(load, POLL_MS / 8, { signal });
  }

  #add({ geometry, properties }) {
    const path = pathOf(geometry);
    if (properties.kind === "flight_path") this.#flight = path;
    if (properties.kind !== "track") return;
    this.#tracks.delete(properties.track_id);
    this.#tracks.set(properties.track_id, { ...properties, path, place: path.at(-1) });
    if (this.#tracks.size > MOST_TRACKS) this.#tracks.delete(this.#tracks.keys().next().value);
  }

  #dronePlace() {
    return this.#result && placeOf(this.#result.pose);
  }

  #colourOf(label) {
    return this.#classes.includes(label)
      ? classColour(this.#classes.indexOf(label))
      : UNKNOWN_CLASS;
  }

  #frame() {
    const ends = [...this.#tracks.values()].flatMap(({ path }) => [path[0], path.at(-1)]);
    this.#map.frame([...this.#flight, ...ends, this.#dronePlace()].filter(Boolean));
    this.#map.redrawGround();
  }

  #refresh() {
    const problem = this.#result && whyNoPositions(this.#result);
    const chosen = this.#tracks.get(this.#chosenId);
    const summary = this.#tracks.size
      ? `${counted(this.#tracks.size, "track")} on the map`
      : problem;
    this.#caption.show(!this.isEmpty && (chosen ? describe(chosen) : summary));
    this.#cover.show(this.isEmpty && (problem ?? "They come with the video's frames."));
    this.#map.redraw();
  }

  #drawMarks(pen) {
    const chosen = this.#tracks.get(this.#chosenId);
    if (chosen) {
      pen.line(chosen.path, { stroke: DRONE, width: 3 });
      pen.dot(chosen.place, 8, { stroke: DRONE, width: 2 });
    }
    const drone = this.#dronePlace();
    if (!drone) return;
    const { detections, pose } = this.#result;
    if (this.#stream.state === "live") {
      for (const { position, label } of detections.filter(({ position }) => position)) {
        pen.dot(placeOf(position), 5, { stroke: this.#colourOf(label), width: 1.5 });
      }
    }
    if (pose.yaw_deg === null) pen.dot(drone, 7, { fill: DRONE, stroke: "#0b0f14", width: 2 });
    else pen.arrow(drone, pose.yaw_deg, { fill: DRONE });
  }
}
