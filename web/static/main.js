// The frame round the views, and the way from one to the next.

import { redo, undo } from "./correcting.js";
import { button, dialog, fill, h, select } from "./dom.js";
import { whoIs } from "./mark-panel.js";
import { picker } from "./picker.js";
import { address, go, here, presentAddress } from "./places.js";
import { open, state, watch } from "./server.js";
import { readUpTo } from "./so-far.js";

// Each is a module whose show(place) gives {title, content}, and perhaps keys, shown() and leave().
const VIEWS = { book: "Book", cast: "Cast", doubts: "Doubts", audit: "Audit", network: "Network", corrections: "Corrections" };
const main = document.getElementById("view");
const lastPlace = new Map();
let current = {};
let turn = 0;

async function render(isAgain) {
  const place = here();
  const mine = ++turn;
  let view;
  try {
    await open(place.corpus);
    view = await (await import(`./${place.view}.js`)).show(place);
  } catch (error) {
    view = { title: "castgraph", content: h("div.page", h("p.fault", { role: "alert" }, error.message)) };
  }
  if (mine !== turn) return;
  const focused = document.activeElement?.dataset.key;
  const scroll = isAgain ? scrollY : history.state?.scroll;
  current.leave?.();
  current = view;
  document.title = `${view.title} · castgraph`;
  drawHeader(place);
  fill(main, view.content);
  scrollTo(0, scroll ?? 0);
  const again = [...document.querySelectorAll("[data-key]")].find(element => element.dataset.key === focused);
  (again ?? main).focus({ preventScroll: true });
  view.shown?.(scroll !== undefined);
}

function drawHeader(place) {
  const tab = ([view, label]) => {
    const href = (view !== place.view && lastPlace.get(`${state.corpus}/${view}`)) || address(view);
    return h("a", { href, "aria-current": view === place.view && "page" }, label);
  };
  const corpora = state.corpora.map(own => [own.corpus, own.corpus]);
  fill(
    document.getElementById("top"),
    h("span.brand", h("img", { src: "/static/icon.svg", alt: "" }), h("span", "castgraph")),
    corpora.length > 1 && select("Corpus", corpora, state.corpus, corpus => go(address("book", { corpus }))),
    h("nav", { "aria-label": "Views" }, Object.entries(VIEWS).map(tab)),
    button(["Find", h("span.wide", " a character"), " ", h("kbd", "/")], find, { class: "find" }),
  );
}

function find() {
  const upTo = here().view === "book" && readUpTo();
  const show = ({ id, name }) => (upTo ? dialog(name, () => whoIs(id, upTo)) : go(address("character", { name: id })));
  dialog("Find a character or place", close => picker({ label: "Any of their names", onpick: own => (close(), show(own)) }));
}

document.addEventListener("click", event => {
  const anchor = event.target.closest("a[href^='/']");
  if (!anchor || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  lastPlace.set(`${state.corpus}/${here().view}`, presentAddress());
  go(anchor.getAttribute("href"));
});

document.addEventListener("keydown", event => {
  const isTyping = event.target.matches("input:not([type=radio], [type=checkbox], [type=range]), select") && event.key !== "Escape";
  if (isTyping || event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog")) return;
  const keys = { "/": find, z: () => (event.shiftKey ? redo() : undo()), ...current.keys };
  // By the physical key too, for a keyboard that is set to Russian.
  const act = keys[event.key] ?? keys[event.key.toLowerCase()] ?? keys[event.code.replace("Key", "").toLowerCase()];
  if (act && act(event) !== false) event.preventDefault();
});

history.scrollRestoration = "manual";
addEventListener("popstate", () => render(false));
state.onchange = () => render(true);
render(false).then(watch);
