// A stream's lines and zones, each as `{kind, name, points, isCounted, state}`.
import { sum } from "../ui/format.js";

export const NOUNS = { lines: "line", zones: "zone" };
export const MOST_OF_A_KIND = 32;
export const ARROWS = { up: "↑", down: "↓", left: "←", right: "→" };

/** A user's name may be `constructor`. */
export const own = (object, name) => (Object.hasOwn(object ?? {}, name) ? object[name] : undefined);

export const totalOf = (byClass) => sum(Object.values(byClass ?? {}));

/** `state` is its part of the result. One that the stream does not count yet has none. */
export function listRegions(wanted, stream, result) {
  return Object.keys(NOUNS).flatMap((kind) =>
    Object.entries(wanted?.[kind] ?? {}).map(([name, points]) => {
      const isCounted = `${own(stream.regions?.[kind], name)}` === `${points}`;
      return {
        kind,
        name,
        points,
        isCounted,
        state: isCounted && own(result?.regions?.[kind], name),
      };
    }),
  );
}

/** With no points, the region is taken out. */
export function withRegion(regions, kind, name, points) {
  const others = Object.entries(regions?.[kind] ?? {}).filter(([other]) => other !== name);
  return { ...regions, [kind]: Object.fromEntries(points ? [...others, [name, points]] : others) };
}

/** The names of crossing a line to its left and to its right, looking from start to end. */
export function directionsOf([[x1, y1], [x2, y2]]) {
  const [across, down] = [x2 - x1, y2 - y1];
  if (Math.abs(across) >= Math.abs(down)) return across > 0 ? ["up", "down"] : ["down", "up"];
  return down > 0 ? ["right", "left"] : ["left", "right"];
}
