// Every view has an address: its name is the path, and all else is in the query.

import { h } from "./dom.js";
import { state } from "./server.js";

export function here() {
  return { view: location.pathname.slice(1) || "book", ...Object.fromEntries(new URLSearchParams(location.search)) };
}

export function address(view, parameters = {}) {
  const given = Object.entries({ corpus: state.corpus, ...parameters, view: null });
  return `/${view}?${new URLSearchParams(given.filter(([, value]) => (value ?? "") !== ""))}`;
}

export function go(href) {
  history.replaceState({ scroll: scrollY }, "");
  history.pushState(null, "", href);
  dispatchEvent(new PopStateEvent("popstate"));
}

/** Note a change within the view in its address, with no step in the history. */
export function remember(changes) {
  const place = here();
  history.replaceState(history.state, "", address(place.view, { ...place, ...changes }));
}

export const link = (view, parameters, ...children) => h("a", { href: address(view, parameters) }, children);
export const characterLink = ({ id, name }) => link("character", { name: id }, name);
