// The network view, of the app and of the offline page. It draws what view_data.py gives.

import { networkChart } from "./chart.js";
import { detailsOf } from "./details.js";
import { fill, h } from "./dom.js";
import { findIn } from "./finding.js";
import { keyEntries } from "./key.js";

const MATCHES = 12;

/**
 * The `source` has choose(id, otherId), passages(tie, skip), absence(data) for someone who is not drawn, and perhaps
 * `controls`, profile(chosen) and find(text). The data may have `chosen`, with its `ties`, and `other`.
 */
export function networkView(source) {
  const choose = (...ids) => ((search.value = ""), source.choose(...ids));
  const chart = networkChart(choose);
  const [title, caption, key, panel] = [h("h1"), h("p.note", { "aria-live": "polite" }), h("div.key", { role: "group", "aria-label": "Key" }), h("div.details")];
  const search = h("input", {
    type: "search", placeholder: "Search by any name", "aria-label": "Search by any name", autocomplete: "off", "data-key": "search",
    oninput: () => (searched = showMatches()),
  });
  const side = h("aside", { onkeydown: walk }, search, panel);
  const stage = h("div.stage", h("header", title, caption), source.controls, chart.element, key);
  let data, details, searched;

  function showChosen() {
    const { chosen, other } = data;
    const ids = [chosen, other].filter(Boolean).map(own => own.id);
    const near = other ? [] : (chosen?.community ?? chosen?.ties ?? []).map(own => own.id);
    chart.light(chosen ? [...ids, ...near] : null, ids);
    fill(panel, details.chosen());
    return [...ids, ...near];
  }

  async function showMatches() {
    const text = search.value.trim();
    if (!text) return void showChosen();
    const matches = (data.index ? findIn(data.index, text) : await source.find(text)).slice(0, MATCHES);
    if (text !== search.value.trim()) return;
    chart.light(matches.map(own => own.id));
    fill(panel, details.found(matches)).scrollTop = 0;
  }

  async function walk(event) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const isSearch = event.target === search;
    if (!(step && (isSearch || event.target.matches("li button, .headline"))) && !(isSearch && event.key === "Enter")) return;
    event.preventDefault();
    // A quick typist is ahead of the answers.
    await searched;
    const stops = [search, ...panel.querySelectorAll("li button")];
    if (step) stops[Math.max(stops.indexOf(event.target), 0) + step]?.focus();
    else if (search.value.trim()) stops[1]?.click();
  }

  function show(next) {
    const [before, focused] = [data, document.activeElement];
    const isNew = ["chosen", "other"].some(end => before?.[end]?.id !== next[end]?.id);
    const wasInPanel = panel.contains(focused);
    data = next;
    details = detailsOf(data, { ...source, choose });
    [title.textContent, caption.textContent] = [data.title, data.caption];
    fill(key, keyEntries(data.key, data.of_names));
    chart.draw(data);
    const lit = showChosen();
    if (isNew) [search.value, panel.scrollTop] = ["", 0];
    else if (search.value.trim()) showMatches();
    if (isNew) chart.look(lit);
    if (!before || source.controls?.contains(focused) || !(isNew || wasInPanel)) return;
    // On the way back, the focus returns to the row that was left.
    const left = before.other?.id ?? before.chosen?.id;
    const isBack = !data.other && (!data.chosen || data.chosen.id === before.chosen?.id);
    const keyed = wanted => [...panel.querySelectorAll("[data-key]")].find(own => own.dataset.key === wanted);
    const target = keyed(isNew ? isBack && `row ${left}` : focused.dataset.key) ?? keyed("headline") ?? search;
    target.focus({ preventScroll: true });
    const isBeside = panel.scrollHeight > panel.clientHeight;
    if (isBeside) target.scrollIntoView({ block: "nearest" });
    else if (isNew && side.offsetTop > chart.element.offsetTop) chart.element.scrollIntoView({ block: "start" });
  }

  const keys = {
    "+": () => chart.zoom(1.5), "=": () => chart.zoom(1.5), "-": () => chart.zoom(1 / 1.5), 0: () => chart.look([]),
    "/": () => search.focus(),
    Escape: () => (search.value ? ((search.value = ""), showChosen()) : data.chosen && choose(...(data.other ? [data.chosen.id] : []))),
  };
  return { element: h("div.network", stage, side), panel, show, keys };
}
