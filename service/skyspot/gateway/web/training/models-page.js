// Every model, where it came from, which is the default, and which were before.
import { defaultModel, models, referenceOf, refreshModels } from "../api/models.js";
import { request } from "../api/requests.js";
import { forPeople } from "../api/wording.js";
import { fill, h, slot } from "../ui/dom.js";
import { moment } from "../ui/format.js";
import { actionButton } from "../ui/forms.js";
import { download } from "../ui/handing-over.js";
import { badge, card, facts } from "../ui/parts.js";
import { addressOf } from "../ui/routes.js";
import { deleteButton } from "./deleting.js";
import { defaultHistory, promoteButton, rollBackButton } from "./promotion.js";
import { score } from "./scores.js";

const ABOUT = "The default is used for every photo and stream that names no other model.";

const link = (kind, id, text) =>
  id ? h("a", { href: addressOf(["training", kind, id]) }, text) : text;

function modelCard(model) {
  const { name, version, is_default, created_at, dataset, dataset_id, job_id, scores } = model;
  const path = `v1/admin/models/${name}/${version}`;
  const isShipped = !created_at;
  const save = actionButton("Download", async () => {
    download(`${name}-${version}.zip`, await (await request(path)).blob());
  });
  const remove = deleteButton("Delete", {
    name: referenceOf(model),
    path,
    consequence: "Its weights cannot be brought back.",
    onDeleted: refreshModels,
  });
  const actions = is_default
    ? save
    : [promoteButton("Make default", model), save, !isShipped && remove];
  const title = h("div.title", h("h2", name), is_default && badge("Default model", "good"));
  const origin = isShipped
    ? "Comes with skyspot"
    : [link("jobs", job_id, dataset ? "Trained" : "Added"), ` ${moment(created_at)}`];
  return [
    h("header.row", title, h("div.buttons", actions)),
    facts([
      ["Version", h("code", version)],
      ["Origin", origin],
      ["Dataset", dataset && link("datasets", dataset_id, dataset)],
      ["Network", model.network],
      ["Classes", model.classes.join(", ")],
      [
        "mAP50",
        Number.isFinite(scores.map50) && `${score(scores.map50)}% on its own validation images`,
      ],
      ["Licence", model.licence],
    ]),
  ];
}

function historyCard({ changes }) {
  const entry = ({ at, action, model, replaced, overridden }) =>
    h(
      "li",
      h("span.hint", moment(at)),
      h(
        "div",
        action === "rollback" ? "Rolled back to " : "Promoted ",
        h("code", referenceOf(model)),
        replaced && [", in place of ", h("code", referenceOf(replaced))],
        overridden.map((objection) => h("p.hint", `Forced, despite: ${forPeople(objection)}`)),
      ),
    );
  return (
    changes.length > 0 &&
    card("History of the default", h("ol.history", changes.toReversed().map(entry)))
  );
}

export function modelsPage({ signal }) {
  // A card each, so that the focus stays in the one whose button was pressed.
  let cards = new Map();
  const list = h("div.stack");
  function showModels(listed) {
    const all = listed.toSorted((a, b) => (b.created_at ?? "").localeCompare(a.created_at ?? ""));
    const cardOf = (key) => [key, cards.get(key) ?? slot("section.card", modelCard)];
    cards = new Map(all.map(referenceOf).map(cardOf));
    for (const model of all) {
      const { node, show } = cards.get(referenceOf(model));
      node.ariaLabel = referenceOf(model);
      show(model);
    }
    fill(
      list,
      [...cards.values()].map(({ node }) => node),
    );
  }
  models.watch(showModels, signal);

  const back = slot("div.buttons", (previous) => previous && rollBackButton(previous));
  const history = slot("div.stack", historyCard);
  function showHistory() {
    const latest = defaultHistory.value;
    const hadFocus = back.node.contains(document.activeElement);
    back.show(latest.previous, defaultModel()?.name);
    history.show(latest);
    if (hadFocus && !latest.previous) list.querySelector("button")?.focus();
  }
  for (const watched of [models, defaultHistory]) watched.watch(showHistory, signal);
  const header = h("header.row", h("div", h("h1", "Models"), h("p.hint", ABOUT)), back.node);
  return { node: h("div.page", header, list, history.node) };
}
