// As in skyspot_model/imaging/drawing.py.
const PALETTE = [
  ...["ff3b30", "ff5fe0", "ffe600", "00e0ff", "ff9500", "3d6dff", "9dff2e", "ffd9c2", "a14dff"],
  ...["00b07a", "b3124f", "c2b8ff", "8f9400", "0a7f9e", "a85a28", "b8ffdc"],
];
const DARKEST_UNDER_BLACK = 115;

const channels = (classId) =>
  PALETTE[classId % PALETTE.length].match(/../g).map((pair) => parseInt(pair, 16));

export const classColour = (classId) => `rgb(${channels(classId).join(", ")})`;

/** For text on the class's colour. */
export function classInk(classId) {
  const [red, green, blue] = channels(classId);
  return 0.3 * red + 0.59 * green + 0.11 * blue < DARKEST_UNDER_BLACK ? "#fff" : "#000";
}
