// Reads a pose's fields as people write them. What could mean two things is refused.

const FOOT_M = 0.3048;
const NUMBER = String.raw`(\d+(?:[.,]\d*)?|[.,]\d+)`;
const ANGLE = new RegExp(String.raw`^([+-]?) ?${NUMBER} ?(?:°|deg|degrees)?$`);
const LENGTH = new RegExp(String.raw`^([+-]?) ?${NUMBER} ?(m|ft)?$`);
const COORDINATE = new RegExp(
  String.raw`^([nsew+-]?) ?${NUMBER}(?:(?: ?° ?| )${NUMBER}(?:(?: ?' ?| )${NUMBER} ?"?| ?')?| ?°)?` +
    " ?([nsew]?)$",
);

const decimal = (digits) => Number(digits.replace(",", "."));
const signed = (sign, value) => (sign === "-" ? -value : value);

function refuse(advice) {
  throw new RangeError(advice);
}

function angle(text) {
  const [, sign, digits] = text.match(ANGLE) ?? refuse("Write degrees, such as -45 or 72.5.");
  return signed(sign, decimal(digits));
}

function length(text) {
  const [, sign, digits, unit] = text.match(LENGTH) ?? refuse("Write it as 40.5, or as 130 ft.");
  if (/^[1-9]\d{0,2},\d{3}$/.test(digits)) {
    refuse(`Write ${digits.replace(",", "")} or ${digits.replace(",", ".")}.`);
  }
  return signed(sign, decimal(digits) * (unit === "ft" ? FOOT_M : 1));
}

const coordinate = (positive, negative) => (text) => {
  const advice = `Write it as 46.84, 46.84° ${negative} or 46° 50' 24" ${positive}.`;
  const [, before, degrees, minutes, seconds, after] = text.match(COORDINATE) ?? refuse(advice);
  if (before && after) refuse(`Give a sign, or ${positive} or ${negative}, and not both.`);
  const side = (before || after || "+").toUpperCase();
  if (!`+-${positive}${negative}`.includes(side)) refuse(`It is ${positive} or ${negative}.`);
  const parts = [degrees, minutes, seconds].filter(Boolean).map(decimal);
  const isSexagesimal =
    parts.slice(0, -1).every(Number.isInteger) && parts.slice(1).every((part) => part < 60);
  if (!isSexagesimal || /[.,][ °]+\d/.test(text)) refuse(advice);
  const value = parts.reduce((total, part, place) => total + part / 60 ** place, 0);
  return side === negative ? -value : signed(side, value);
};

/** Each field's reader, and its range. */
const FIELDS = {
  lat: [coordinate("N", "S"), -90, 90],
  lon: [coordinate("E", "W"), -180, 180],
  height_above_ground_m: [length, 0, 20_000],
  hfov_deg: [angle, 0.01, 179],
  yaw_deg: [angle, -360, 360],
  pitch_deg: [angle, -180, 180],
  roll_deg: [angle, -360, 360],
};

/** Null for an empty field. A refusal is a `RangeError` that says what to write. */
export function parsePoseField(name, typed) {
  const text = typed
    .trim()
    .toLowerCase()
    .replace(/\s+/g, " ")
    .replace(/[−–]/g, "-")
    .replace(/[º˚]/g, "°")
    .replace(/[′’]/g, "'")
    .replace(/[″”]|''/g, '"');
  if (!text) return null;
  const [read, least, most] = FIELDS[name];
  const value = Number(read(text).toFixed(8));
  return value >= least && value <= most ? value : refuse(`It goes from ${least} to ${most}.`);
}
