// The offline page. What is chosen stands after "#", so Back works.

import { citedPassage } from "./marks.js";
import { networkView } from "./network.js";

const held = JSON.parse(document.getElementById("data").textContent);
const drawn = new Map(held.nodes.map(node => [node.id, node]));

const offlineView = networkView({
  choose(...ids) {
    location.hash = new URLSearchParams(ids.map((id, end) => [end ? "other" : "name", id]));
    showAddress();
  },
  absence: () => `Not among the ${drawn.size} who are drawn. \`castgraph network --top 0\` draws all.`,
  passages: async ({ total, passages }) => ({ total, isSample: true, passages: passages.map(own => citedPassage({ ...own, focus: [-1, Infinity] })) }),
});

function personOf(id) {
  const label = (drawn.get(id) ?? held.index.find(row => row.id === id))?.label;
  const ties = held.ties.flatMap(({ source, target, weight }) =>
    source === id || target === id ? [{ ...drawn.get(source === id ? target : source), weight }] : [],
  );
  const community = held.of_names && drawn.has(id) ? held.nodes.filter(node => node.circle === drawn.get(id).circle) : null;
  return label === undefined ? null : { ...drawn.get(id), id, label, ties, community };
}

function showAddress() {
  const place = new URLSearchParams(location.hash.slice(1));
  offlineView.show({ ...held, chosen: personOf(place.get("name")), other: personOf(place.get("other")) });
}

document.body.append(offlineView.element);
addEventListener("hashchange", showAddress);
addEventListener("keydown", event => {
  const isTyping = event.target.matches("input") && event.key !== "Escape";
  if (isTyping || event.ctrlKey || event.metaKey || event.altKey || !offlineView.keys[event.key]) return;
  event.preventDefault();
  offlineView.keys[event.key]();
});
showAddress();
