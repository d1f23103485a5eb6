// Turns a survey's reviews into a dataset, and opens it where training is started.
import { requestJson } from "../../api/requests.js";
import { access, remember } from "../../api/secrets.js";
import { ask } from "../../ui/dialogs.js";
import { h } from "../../ui/dom.js";
import { number } from "../../ui/format.js";
import { field } from "../../ui/forms.js";
import { go } from "../../ui/routes.js";

const TITLE = "Train on these reviews";

export async function trainOnReviews({ id, info, reviews }) {
  const [accepted, rejected] = ["accepted", "rejected"].map((verdict) => reviews.count(verdict));
  if (!accepted && !rejected) {
    return ask(TITLE, h("p", "Accept or reject some objects first, in at least two photos."));
  }
  const token = h("input", {
    type: "password",
    required: true,
    pattern: "[ -~]+",
    autocomplete: "off",
  });
  const content = [
    h(
      "p",
      `The ${number(accepted)} accepted and ${number(rejected)} rejected objects become a dataset. `,
      "Training then shows it, and you start from there. The default model does not change.",
    ),
    !access.value.admin && field("Admin token", token),
  ];
  if (!(await ask(TITLE, content, h("button.primary", { value: "yes" }, "Make the dataset"))))
    return;

  await reviews.saving;
  const secret = access.value.admin ?? token.value.trim();
  const path = `v1/admin/datasets?${new URLSearchParams({ survey: id, name: info.name })}`;
  const dataset = await requestJson(path, { method: "POST", secret }).catch((error) => {
    throw [401, 403].includes(error.status)
      ? new Error("That admin token was not accepted.")
      : error;
  });
  remember("admin", secret);
  go(["training", "datasets", dataset.id]);
}
