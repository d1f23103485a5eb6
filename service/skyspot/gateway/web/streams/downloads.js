// A stream's results as files. What is taken before the end says so, in its name too.
import { request } from "../api/requests.js";
import { h, slot } from "../ui/dom.js";
import { actionButton } from "../ui/forms.js";
import { download } from "../ui/handing-over.js";
import { panel } from "../ui/parts.js";
import { isOver } from "./status.js";

const FILES = [
  ["Crossings", "crossings?format=csv", "crossings.csv"],
  ["Tracks", "tracks?format=csv", "tracks.csv"],
  ["Map", "map", "map.geojson"],
  ["Every frame", "results", "results.jsonl"],
];

const isPartial = (stream) => stream.state !== "ended";

function remarkOn(stream) {
  const kept = stream.is_file ? "" : " Live video keeps its last 2,000 tracks and crossings.";
  if (!isPartial(stream)) return kept;
  const cause = isOver(stream) ? "it failed before its end" : "it has not ended";
  return `These are partial, because ${cause}.${kept}`;
}

export function downloadsPanel() {
  let stream = null;
  const buttons = FILES.map(([label, path, file]) => {
    const save = async () => {
      const stem = (stream.name ?? stream.id).replace(/\.\w{2,4}$/, "");
      const name = `${stem}-${isPartial(stream) ? "partial-" : ""}${file}`;
      download(name, await (await request(`v1/streams/${stream.id}/${path}`)).blob());
    };
    return actionButton([label, h("span.hint", ` .${file.split(".")[1]}`)], save);
  });
  const remark = slot("div.stack", (text) => text && h("p.hint", text));
  const node = panel("Download", remark.node, h("div.buttons", buttons));

  function show(latest, hasPositions) {
    stream = latest;
    node.hidden = !stream.frames;
    const [crossings, , map, frames] = buttons;
    crossings.hidden = !Object.keys(stream.regions?.lines ?? {}).length;
    map.hidden = !hasPositions;
    frames.hidden = !stream.is_file;
    remark.show(remarkOn(stream));
  }
  return { node, show };
}
