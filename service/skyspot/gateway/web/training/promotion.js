// Changing the default model, after saying what that would lose.
import { defaultModel, referenceOf, refreshModels } from "../api/models.js";
import { POLLED, request, requestJson } from "../api/requests.js";
import { Watched } from "../api/watched.js";
import { forPeople } from "../api/wording.js";
import { ask, toast } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { actionButton } from "../ui/forms.js";
import { table } from "../ui/parts.js";
import { classRow } from "./scores.js";

const CHECK_PATIENCE_MS = 600_000; // it may score both models

/** `{previous, changes}`. */
export const defaultHistory = new Watched({ previous: null, changes: [] });

export async function refreshHistory() {
  defaultHistory.set(await requestJson("v1/admin/models/history", POLLED));
}

function concerns({ objections, lost_classes, classes, notes }) {
  const lost =
    lost_classes.length > 0 &&
    h(
      "div.warning.stack",
      "Photos and streams that use the default would no longer find:",
      h(
        "ul.chips",
        { ariaLabel: "Classes that would be lost" },
        lost_classes.map((name) => h("li", name)),
      ),
    );
  const repeatsLost = ({ detail }) => lost && detail.endsWith(`: ${lost_classes.join(", ")}.`);
  const scored = classes.filter(({ before, after }) => before !== null || after !== null);
  return [
    objections
      .filter((each) => !repeatsLost(each))
      .map(({ detail }) => h("p.warning", forPeople(detail))),
    lost,
    scored.length > 0 && table(["AP50", "Default", "This model", "Change"], scored.map(classRow)),
    notes.map((note) => h("p.hint", forPeople(note))),
  ];
}

/** `send(force)` makes the change, unless the user thinks better of it. */
async function makeDefault(model, verb, send) {
  const path = `v1/admin/models/${model.name}/${model.version}/check`;
  const check = await requestJson(path, { patienceMs: CHECK_PATIENCE_MS, cache: "no-store" });
  const force = check.objections.length > 0;
  if (force || check.lost_classes.length || check.notes.length) {
    const [look, label] = force ? ["danger", `${verb} anyway`] : ["primary", verb];
    const button = h(`button.${look}`, { value: "yes" }, label);
    if (!(await ask(`Make ${model.name} the default?`, concerns(check), button))) return;
  }
  await send(force);
  await refreshHistory();
  await refreshModels();
  toast(`${model.name} is now the default.`);
}

export function promoteButton(label, model, look) {
  const { name, version } = model;
  const send = (force) => request(`v1/admin/models/${name}/promote`, { json: { version, force } });
  return actionButton(label, () => makeDefault(model, "Promote", send), look);
}

export function rollBackButton(previous) {
  async function send() {
    await refreshHistory();
    if (referenceOf(defaultHistory.value.previous ?? {}) !== referenceOf(previous)) {
      throw new Error("The default has changed meanwhile, so nothing was rolled back.");
    }
    await request("v1/admin/models/rollback", { method: "POST" });
  }
  const work = () => makeDefault(previous, "Roll back", send);
  const name = previous.name === defaultModel()?.name ? referenceOf(previous) : previous.name;
  return actionButton(`Roll back to ${name}`, work);
}
