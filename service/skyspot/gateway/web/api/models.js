// The server's models, which every section shows.
import { POLLED, requestJson } from "./requests.js";
import { access } from "./secrets.js";
import { Watched } from "./watched.js";

export const models = new Watched([]);
let [asked, answered] = [0, 0];

export const referenceOf = ({ name, version }) => `${name}:${version}`;
export const defaultModel = () => models.value.find((model) => model.is_default);
export const findModel = (reference) => models.value.find((m) => referenceOf(m) === reference);

/** `secret` is one that is being tried, in place of the remembered one. */
export async function refreshModels(secret) {
  if (access.value.isLockedOut && !secret) return;
  const turn = ++asked;
  const answer = await requestJson("v1/models", { ...POLLED, secret });
  if (turn < answered) return; // it may be from before a promotion
  answered = turn;
  models.set(answer.models);
}
