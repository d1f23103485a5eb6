// Shows the section that the address names, or the form for the secret that it needs.
import { isContactLost } from "./api/contact.js";
import { refreshModels } from "./api/models.js";
import { pause, poll } from "./api/polling.js";
import { POLLED, request } from "./api/requests.js";
import { access, signOut } from "./api/secrets.js";
import { adminForm, keyForm } from "./sign-in.js";
import { fill, h, slot } from "./ui/dom.js";
import "./ui/one-action.js";
import { badge, placard, spinner } from "./ui/parts.js";
import { route } from "./ui/routes.js";

const HEALTH_INTERVAL_MS = 2000;
const MODELS_INTERVAL_MS = 5000;
const RETRY_MS = 1000;
const LOST = "Contact with skyspot is lost. What you see may be out of date. Trying again…";
const RELOAD = "Check the network, and reload the page.";

const LOADERS = {
  photos: async () => (await import("./photos/section.js")).photosSection(),
  streams: async () => (await import("./streams/section.js")).streamsSection(),
  training: async () => (await import("./training/section.js")).trainingSection(),
};
// Each is `{node, enter(signal), takeFiles(files, transfer)}`. The signal aborts when it is left.
const sections = {};
const main = document.querySelector("main");
const signOutButton = document.querySelector("#sign-out");
const health = slot("span", badge);
let shown = null;
let visit = new AbortController();

const links = [...document.querySelectorAll(".top nav a")];
const linkTo = (name) => links[Object.keys(LOADERS).indexOf(name)];
const sectionName = () => Object.keys(LOADERS).find((n) => n === route.value.path[0]) ?? "photos";
const standIn = (...words) => ({ node: h("div.centred", placard(...words)), enter() {} });

/** A browser never asks again for a module that has failed, so this first waits for contact. */
async function load(name) {
  while (shown && !(await request("healthz", POLLED).catch(() => null))) await pause(RETRY_MS);
  return LOADERS[name]();
}

/** A section's modules are fetched when it is first wanted, as each costs a request. */
function section(name) {
  if (sections[name]) return sections[name];
  load(name)
    .catch((error) => {
      reportError(error);
      return standIn("This section could not be loaded", h("p", RELOAD));
    })
    .then((loaded) => {
      sections[name] = loaded;
      if (shown && name === sectionName()) show();
    });
  return (sections[name] = standIn([spinner(), "Loading…"]));
}

function show() {
  const name = sectionName();
  for (const link of links) link.ariaCurrent = link === linkTo(name) ? "page" : null;
  const { key, admin, isLockedOut } = access.value;
  signOutButton.hidden = !key && !admin;

  const form = name === "training" ? !admin && adminForm : isLockedOut && keyForm;
  const wanted = form || section(name);
  if (wanted !== shown) main.replaceChildren(wanted.node);
  shown = wanted;
  // A hidden tab asks for nothing, so that no pictures are made for it.
  visit.abort();
  visit = new AbortController();
  if (!document.hidden) shown.enter(visit.signal);
}

/** A section follows the rest of the address itself. Its link leads back to its last view. */
function followRoute({ path }) {
  const link = linkTo(sectionName());
  if (path[0] === sectionName()) link.hash = location.hash;
  if (!link.ariaCurrent) show();
}

async function checkHealth() {
  try {
    await request("readyz", POLLED);
    health.show("Ready", "good");
  } catch (error) {
    health.show(error.status === 503 ? "No worker ready" : "Not reachable", "bad");
  }
}

document.querySelector("#health").append(health.node);
isContactLost.watch((isLost) => {
  fill(document.querySelector("#contact"), isLost && h("p", LOST));
  if (isLost) health.show("Not reachable", "bad");
});
signOutButton.addEventListener("click", signOut);
document.addEventListener("visibilitychange", show);

addEventListener("dragover", (event) => {
  if (!event.dataTransfer.types.includes("Files")) return;
  event.preventDefault();
  main.classList.toggle("dropping", Boolean(shown?.takeFiles));
});
addEventListener("dragleave", (event) => event.relatedTarget || main.classList.remove("dropping"));
addEventListener("drop", (event) => {
  if (!event.dataTransfer.files.length) return;
  event.preventDefault();
  main.classList.remove("dropping");
  shown?.takeFiles?.([...event.dataTransfer.files], event.dataTransfer);
});

section(sectionName());
poll(checkHealth, HEALTH_INTERVAL_MS);
// The first answer says whether a key is needed. The health badge reports any other failure.
await refreshModels().catch(() => {});
access.watch(show);
route.watch(followRoute);
poll(refreshModels, MODELS_INTERVAL_MS);
