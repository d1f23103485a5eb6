// Controls that start work, and show that it is under way or why it failed.
import { models, referenceOf } from "../api/models.js";
import { upload } from "../api/requests.js";
import { toast } from "./dialogs.js";
import { fill, h } from "./dom.js";
import { warnOnLeaving } from "./leaving.js";
import { errorLine } from "./parts.js";

export const field = (label, control) => h("label.field", h("span", label), control);

/** Not `disabled`, which would take the focus away. */
async function whileBusy(button, work, onError) {
  if (button.ariaBusy) return;
  button.ariaBusy = "true";
  try {
    await work();
  } catch (error) {
    if (error.name !== "AbortError") onError(error);
  } finally {
    button.ariaBusy = null;
  }
}

export function actionButton(label, work, look = "plain") {
  const onclick = () => whileBusy(button, work, (error) => toast(error.message, "bad"));
  const button = h(`button.${look}`, { type: "button", onclick }, label);
  return button;
}

export function actionForm(label, fields, work, look = "primary") {
  const button = h(`button.${look}`, label);
  const error = errorLine();
  const onsubmit = (event) => {
    event.preventDefault();
    error.show(null);
    whileBusy(button, work, error.show);
  };
  return h("form.stack", { onsubmit, onreset: () => error.show(null) }, fields, button, error.node);
}

export function fileButton(label, { look = "plain", ...choice }, onFiles) {
  const onchange = () => {
    onFiles([...input.files]);
    input.value = "";
  };
  const input = h("input", { type: "file", hidden: true, onchange, ...choice });
  return [h(`button.${look}`, { type: "button", onclick: () => input.click() }, label), input];
}

/** Sends each `{name, path, body}` in turn, with its progress and a way to cancel. */
export function uploader({ whenSent, onUploaded }) {
  const rows = h("div.stack");
  const errors = h("div.stack");
  const refuse = (name, why) => errors.append(h("p.error", { role: "alert" }, `${name}: ${why}`));
  let queue = Promise.resolve();
  warnOnLeaving(() => rows.hasChildNodes());

  function enqueue({ name, path, body }) {
    const cancel = new AbortController();
    cancel.signal.onabort = () => row.remove();
    const bar = h("progress", { value: 0, ariaLabel: `Upload of ${name}` });
    const stage = h("span.hint", "Waiting");
    const cancelButton = h("button.quiet", { onclick: () => cancel.abort() }, "Cancel");
    const row = h("div.upload", h("span.name", name), bar, h("div.row", stage, cancelButton));
    const onProgress = (share) => {
      fill(stage, share < 1 ? `${Math.floor(100 * share)}% sent` : whenSent);
      if (share < 1) bar.value = share;
      else bar.removeAttribute("value");
      cancelButton.hidden = share === 1; // the server has it now
    };
    rows.append(row);
    queue = queue.then(async () => {
      try {
        cancel.signal.throwIfAborted();
        await onUploaded(await upload(path, body, { onProgress, signal: cancel.signal }));
      } catch (failure) {
        if (!cancel.signal.aborted) refuse(name, failure.message);
      }
      row.remove();
    });
  }

  function send(uploads) {
    if (!rows.hasChildNodes()) fill(errors);
    uploads.forEach(enqueue);
  }
  return { nodes: [rows, errors], send, refuse };
}

/** Lists every model. It follows the default, unless the user has chosen. */
export function modelSelect({ onChange, signal } = {}) {
  let isChosen = false;
  const select = h("select");
  select.onchange = () => {
    isChosen = true;
    onChange?.();
  };
  const option = (model) => {
    const hasNamesake = models.value.filter(({ name }) => name === model.name).length > 1;
    const name = hasNamesake ? referenceOf(model) : model.name;
    const text = model.is_default ? `${model.name} (default)` : name;
    return new Option(text, referenceOf(model), model.is_default, model.is_default);
  };
  const list = (all) => {
    const before = select.value;
    fill(select, all.map(option));
    const keeps = isChosen && all.map(referenceOf).includes(before);
    if (keeps) select.value = before;
    if (before !== select.value) queueMicrotask(() => onChange?.());
  };
  models.watch(list, signal);
  return select;
}
