// What is under way in a survey, and what has gone wrong, each with its remedy.
import { h, slot } from "../ui/dom.js";
import { counted, number } from "../ui/format.js";
import { actionButton } from "../ui/forms.js";
import { lacksPosition } from "./data/survey.js";
import { changePose } from "./dialogs/pose.js";
import { whyNoPosition, write } from "./parts.js";

const MOST_REFUSALS_SHOWN = 100;

function uploadNotice({ uploads }) {
  const [text, bar] = [h("span.name"), h("progress", { ariaLabel: "Upload" })];
  const cancel = h("button.small", { onclick: () => uploads.cancel() }, "Stop sending");
  const node = h("div.notice", text, bar, cancel);
  function update() {
    const { queue, total, share, setback } = uploads;
    const sent = total - queue.length;
    node.hidden = !queue.length;
    node.className = `notice ${setback ? "warn" : "busy"}`;
    bar.value = (sent + share) / Math.max(1, total);
    const doing = setback ? `${setback} Sending goes on by itself.` : "Keep this tab open.";
    write(text, `${number(sent)} of ${counted(total, "file")} sent. ${doing}`);
  }
  return { node, update };
}

export function notices({ survey, outlook, inspector }) {
  const { uploads, reviews } = survey;
  const notice = (tone, ...content) => h(`div.notice.${tone}`, content);
  const sending = uploadNotice(survey);
  const refused = slot(
    "div",
    (count, lines) =>
      count > 0 &&
      notice(
        "bad",
        h(
          "ul",
          { role: "alert" },
          h("li", h("strong", `${counted(count, "file")} not added`)),
          lines.map((line) => h("li", line)),
        ),
        h("button.small", { onclick: () => uploads.retryRefused() }, "Try again"),
        h("button.small", { onclick: () => uploads.dismissRefused() }, "Dismiss"),
      ),
  );
  const unsaved = slot(
    "div",
    (count) =>
      count > 0 &&
      notice(
        "warn",
        h(
          "span",
          { role: "status" },
          `${counted(count, "review")} not saved yet. Keep this tab open: saving goes on by itself.`,
        ),
      ),
  );

  function showNextFailed() {
    const failed = survey.photos.filter(({ error }) => error);
    const { name } = failed[(failed.indexOf(outlook.photo) + 1) % failed.length];
    outlook.change({ list: "photos", photo: name, object: null, map: null }, { isJump: true });
  }
  const failures = slot(
    "div",
    (count) =>
      count > 0 &&
      notice(
        "bad",
        h("span", `${counted(count, "photo")} could not be searched.`),
        h("button.small.repeats", { onclick: showNextFailed }, "Show"),
      ),
  );

  const setPose = () =>
    changePose(survey, { photo: outlook.photo, known: inspector.result?.pose, scope: "unplaced" });
  const unplaced = slot("div", (count, total, reason) => {
    const share = `${number(count)} of ${number(total)} photos ${count === 1 ? "has" : "have"}`;
    const text = `${total === 1 ? "This photo has" : share} no position. ${reason}`;
    return (
      count > 0 && notice("warn", h("span", text), actionButton("Give the pose", setPose, "small"))
    );
  });
  const trouble = slot(
    "div",
    (message) => message && notice("bad", h("span", { role: "alert" }, message)),
  );

  function update() {
    const { info, photos, error } = survey;
    sending.update();
    const lines = uploads.refused
      .slice(0, MOST_REFUSALS_SHOWN)
      .map((p) => `${p.name}: ${p.reason}`);
    refused.show(uploads.refused.length, lines);
    unsaved.show(reviews.isHeldUp ? reviews.unsavedCount : 0);
    failures.show(info.photos > 1 ? info.failed : 0);
    const lacking = photos.filter(lacksPosition);
    unplaced.show(lacking.length, photos.length, lacking[0] && whyNoPosition(lacking[0]));
    trouble.show(error?.message);
  }
  const all = [trouble, sending, refused, unsaved, failures, unplaced];
  return {
    node: h(
      "div.notices",
      all.map(({ node }) => node),
    ),
    update,
  };
}
