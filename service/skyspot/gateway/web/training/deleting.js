import { request } from "../api/requests.js";
import { ask, confirmDeletion } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { actionButton } from "../ui/forms.js";

/** It asks first, and once more if a stopped job could then not be resumed. */
export const deleteButton = (label, { name, path, consequence, onDeleted }) =>
  actionButton(label, async () => {
    if (!(await confirmDeletion(name, consequence))) return;
    try {
      await request(path, { method: "DELETE" });
    } catch (error) {
      if (error.code !== "needed-to-resume") throw error;
      const anyway = h("button.danger", { value: "yes" }, "Delete anyway");
      if (!(await ask(`A job needs ${name}`, h("p.warning", error.message), anyway))) return;
      await request(`${path}?force=true`, { method: "DELETE" });
    }
    await onDeleted();
  });
