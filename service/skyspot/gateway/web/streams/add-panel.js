// Adds a stream from a URL, or from a video file with its subtitle file.
import { findModel } from "../api/models.js";
import { requestJson } from "../api/requests.js";
import { h } from "../ui/dom.js";
import { actionForm, field, fileButton, modelSelect, uploader } from "../ui/forms.js";
import { panel } from "../ui/parts.js";
import { frameRateSelect } from "./frame-rate.js";

const VIDEO_FILES = { multiple: true, accept: "video/*,.ts,.mkv,.srt", look: "primary" };

export const isSubtitles = ({ name }) => /\.srt$/i.test(name);
const stemOf = ({ name }) => name.replace(/\.[^.]*$/, "").toLowerCase();

/** A login or a query may hold a password. */
const withoutSecrets = (url) => url.replace(/^(\w+:\/\/)?.*@/s, "$1").replace(/\?.*/s, "");

function urlForm(options, onAdded) {
  const url = h("input", {
    required: true,
    placeholder: "rtsp://camera:8554/live",
    inputMode: "url",
    autocomplete: "off", // it may hold a password
    spellcheck: false,
  });
  const add = async () => {
    const typed = url.value.trim();
    url.value = withoutSecrets(typed);
    try {
      const stream = await requestJson("v1/streams", { json: { url: typed, ...options() } });
      url.value = "";
      onAdded(stream);
    } catch (error) {
      if (withoutSecrets(typed) === typed) throw error;
      throw new Error(`${error.message} Its login and query were cleared, so type them again.`);
    }
  };
  return actionForm("Add stream", field("Camera or video URL", url), add, "plain");
}

export function addPanel(onAdded) {
  const [model, rate] = [modelSelect(), frameRateSelect()];
  // A stream that names no model follows later promotions.
  const options = () => ({
    ...(findModel(model.value)?.is_default === false && { model: model.value }),
    ...(rate.read() && { fps: rate.read() }),
  });
  const uploads = uploader({ whenSent: "Starting…", onUploaded: onAdded });

  function uploadOf(video, subtitles) {
    const body = new FormData();
    if (subtitles) body.append("telemetry", subtitles);
    body.append("file", video);
    const { name } = video;
    return { name, body, path: `v1/streams?${new URLSearchParams({ name, ...options() })}` };
  }

  /** Subtitles go with the video of the same name, or with the only one. */
  function takeFiles(files) {
    const [subtitles, videos] = [files.filter(isSubtitles), files.filter((f) => !isSubtitles(f))];
    const isPair = videos.length === 1 && subtitles.length === 1;
    const partners = videos.map((video) =>
      subtitles.find((file) => isPair || stemOf(file) === stemOf(video)),
    );
    uploads.send(videos.map((video, at) => uploadOf(video, partners[at])));
    for (const { name } of subtitles.filter((file) => !partners.includes(file))) {
      uploads.refuse(name, "Choose it together with its video, which has the same name.");
    }
  }

  const node = panel(
    "New stream",
    h("div.stack", field("Model", model), field("Frames to look at", rate.node)),
    h(
      "div.stack",
      fileButton("Upload a video", VIDEO_FILES, takeFiles),
      h("p.hint", "Choose its .srt file too, for a map."),
    ),
    urlForm(options, onAdded),
    uploads.nodes,
  );
  node.classList.add("adding");
  return { node, takeFiles };
}
