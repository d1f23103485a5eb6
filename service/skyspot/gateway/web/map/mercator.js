// Web Mercator, on which the world is a square of side 1. A place is `[lon, lat]`, as in GeoJSON.

const EQUATOR_M = 40_075_017;
const MOST_LAT = 89.9;

/** Of the world's repeats, it takes the one nearest to `nearX`, so a flight may cross 180°. */
export function project([lon, lat], nearX = 0.5) {
  const x = lon / 360 + 0.5;
  const radians = (Math.max(-MOST_LAT, Math.min(lat, MOST_LAT)) * Math.PI) / 180;
  return [x - Math.round(x - nearX), 0.5 - Math.asinh(Math.tan(radians)) / (2 * Math.PI)];
}

/** The metres of ground that one unit stands for, at this y. */
export const metresPerUnit = (y) => EQUATOR_M / Math.cosh(2 * Math.PI * (0.5 - y));
