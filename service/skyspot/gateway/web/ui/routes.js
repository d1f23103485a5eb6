// The view that the address names, as in `#streams/3f2a?at=map`. The server never sees it.
import { Watched } from "../api/watched.js";

function parse(hash) {
  const [path, query] = hash.slice(1).split(/\?(.*)/s);
  // Unlike decodeURIComponent, this does not throw on a stray percent sign.
  const decoded = (part) => new URLSearchParams(`part=${part}`).get("part");
  return {
    path: path.split("/").filter(Boolean).map(decoded),
    query: Object.fromEntries(new URLSearchParams(query)),
  };
}

/** `{path, query}`. The path is a list that starts with the section. */
export const route = new Watched(parse(location.hash));
addEventListener("hashchange", () => route.set(parse(location.hash)));

/** A link's `href`. Parts and values that are null or undefined are left out. */
export function addressOf(path, query = {}) {
  const parts = path.filter((part) => part != null).map(encodeURIComponent);
  const search = new URLSearchParams(Object.entries(query).filter(([, value]) => value != null));
  return `#${parts.join("/")}${search.size ? `?${search}` : ""}`;
}

/** Watchers of `route` are told before it returns. With `replace`, Back skips the last view. */
export function go(path, { query, replace = false } = {}) {
  const address = addressOf(path, query);
  if (address === location.hash) return;
  history[replace ? "replaceState" : "pushState"](null, "", address);
  route.set(parse(address));
}
