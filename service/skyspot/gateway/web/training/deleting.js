import { request, requestJson } from "../api/requests.js";
import { ask, confirmDeletion } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { moment } from "../ui/format.js";
import { actionButton } from "../ui/forms.js";

/** The service calls jobs by their ids, which the page never shows. */
async function withJobNames(message) {
  const { jobs } = await requestJson("v1/admin/jobs");
  const named = (text, { id, request, created_at }) =>
    text.replaceAll(id, `${request.name} (${moment(created_at)})`);
  return jobs.reduce(named, message);
}

/** It asks first, and once more if a stopped job could then not be resumed. */
export const deleteButton = (label, { name, path, consequence, onDeleted }) =>
  actionButton(label, async () => {
    if (!(await confirmDeletion(name, consequence))) return;
    try {
      await request(path, { method: "DELETE" });
    } catch (error) {
      if (error.status === 409) error.message = await withJobNames(error.message);
      if (error.code !== "needed-to-resume") throw error;
      const anyway = h("button.danger", { value: "yes" }, "Delete anyway");
      if (!(await ask(`Delete ${name} all the same?`, h("p.warning", error.message), anyway)))
        return;
      await request(`${path}?force=true`, { method: "DELETE" });
    }
    await onDeleted();
  });
