// Rows of a table that sets two models side by side.
import { h } from "../ui/dom.js";
import { counted, number } from "../ui/format.js";

const REMARKS = { new: "new", kept: "kept as it was", replaced: "replaced", lost: "lost" };

export const score = (value, digits = 1) => (Number.isFinite(value) ? number(value, digits) : "–");

function change(before, after, digits, isLowerBetter) {
  if (!Number.isFinite(before) || !Number.isFinite(after)) return "–";
  const rounded = (value) => Math.round(10 ** digits * value) / 10 ** digits;
  const gain = rounded(after) - rounded(before);
  if (!gain) return score(0, digits);
  const look = gain > 0 === isLowerBetter ? "b.worse" : "b.better";
  return h(look, gain > 0 ? "+" : "−", score(Math.abs(gain), digits));
}

export const scoreRow = (
  name,
  before,
  after,
  { isFair = true, digits = 1, isLowerBetter = false } = {},
) => [
  name,
  score(before, digits),
  score(after, digits),
  isFair ? change(before, after, digits, isLowerBetter) : "–",
];

/** A class that was kept has no labels to be scored on, so it is compared with the older model. */
export function classRow({ name, change, objects, before, after, agreement }) {
  const remarks = [
    REMARKS[change],
    objects > 0 && counted(objects, "object"),
    Number.isFinite(agreement) && `finds ${number(agreement)}% of what it did`,
  ];
  const remark = remarks.filter(Boolean).join(" · ");
  return scoreRow(
    [name, " ", h(change === "lost" ? "span.hint.worse" : "span.hint", remark)],
    before,
    after,
  );
}
