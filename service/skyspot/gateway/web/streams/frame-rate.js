import { h } from "../ui/dom.js";

const RATES = [null, 15, 10, 6, 2];

export const rateText = (fps) => (fps ? `${fps} a second` : "Every frame");

/** How many frames of each second to detect in. `read()` gives null for all of them. */
export function frameRateSelect(chosen = null) {
  const option = (fps) => new Option(rateText(fps), fps ?? "", false, fps === chosen);
  const node = h("select", [...new Set([...RATES, chosen])].map(option));
  node.title = "Fewer are quicker. At 6 a second, traffic is counted about as well. At 2, some is missed.";
  return { node, read: () => Number(node.value) || null };
}
