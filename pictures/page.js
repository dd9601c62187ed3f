"use strict";

const data = JSON.parse(document.getElementById("data").textContent);
const details = document.getElementById("details");
const search = document.getElementById("search");

const network = cytoscape({
  container: document.getElementById("network"),
  elements: { nodes: data.nodes, edges: data.edges },
  layout: { name: "preset", padding: 24 },
  maxZoom: 4,
  autounselectify: true,
  style: [
    {
      selector: "node",
      style: {
        "label": "data(caption)",
        "width": "data(size)",
        "height": "data(size)",
        "background-color": "data(colour)",
        "font-size": "data(fontSize)",
        "text-valign": "bottom",
        "text-margin-y": 1.5,
        "text-wrap": "wrap",
        "text-outline-color": "#fff",
        "text-outline-width": 1.2,
        "text-events": "yes",
      },
    },
    {
      selector: "edge",
      style: {
        "width": "mapData(share, 0, 1, 0.4, 4.5)",
        "opacity": "mapData(share, 0, 1, 0.25, 0.75)",
        "line-color": edge => {
          const colour = edge.source().data("colour");
          return colour === edge.target().data("colour") ? colour : "#707070";
        },
      },
    },
    { selector: "edge.lit", style: { "opacity": 0.8 } },
    { selector: "node.faded", style: { "opacity": 0.15 } },
    { selector: "edge.faded", style: { "opacity": 0.02, "events": "no" } },
  ],
});

// Text from books enters the page only here, as text nodes.
function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

function note(text) {
  return Object.assign(element("p", text), { className: "note" });
}

function choice(label, amount, onclick) {
  return Object.assign(element("button", label, element("span", number(amount))), { onclick });
}

function number(value) {
  return value === undefined ? "" : value.toLocaleString("en", { maximumFractionDigits: 2 });
}

function section(heading, children) {
  return children.length ? [element("h3", heading), ...children] : [];
}

function listed(words) {
  return words?.length ? [element("p", words.join(", "))] : [];
}

function show(lit, ...children) {
  network.batch(() => {
    network.elements().removeClass("lit faded");
    if (lit) network.elements().not(lit.addClass("lit")).addClass("faded");
  });
  details.replaceChildren(...children);
}

function showNode(node) {
  const { label, mentions, names } = node.data();
  const ties = node.connectedEdges().sort((a, b) => b.data("weight") - a.data("weight"));
  const other = edge => edge.connectedNodes().not(node).data("label");
  show(
    node.closedNeighborhood(),
    element("h2", label),
    note(mentions === undefined ? "" : `${number(mentions)} mentions`),
    ...section("Names", listed(names)),
    ...section("Ties", ties.map(edge => choice(other(edge), edge.data("weight"), () => showEdge(edge)))),
  );
}

function showEdge(edge) {
  const tie = edge.data();
  const counts = ["weight", "interactions", "exchanges"].filter(key => key in tie);
  show(
    edge.union(edge.connectedNodes()),
    element("h2", `${edge.source().data("label")} and ${edge.target().data("label")}`),
    note(counts.map(key => `${key} ${number(tie[key])}`).join(" · ")),
    ...section("Verbs", listed(tie.verbs)),
    ...section("Passages", (tie.passages ?? []).map(quotation)),
  );
}

function quotation(passage) {
  const chapter = passage.chapter_title || (passage.chapter ? `chapter ${passage.chapter}` : "");
  return element("blockquote", passage.text, element("cite", [passage.document, chapter].filter(Boolean).join(", ")));
}

function folded(text) {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
}

function matches() {
  const wanted = folded(search.value.trim());
  const fits = name => folded(name).includes(wanted);
  const byLabel = network.nodes().filter(node => fits(node.data("label")));
  return byLabel.union(network.nodes().filter(node => node.data("names")?.some(fits)));
}

function showMatches() {
  const found = matches();
  const part = data.total > data.nodes.length ? `The leading ${data.nodes.length} of ${number(data.total)}. ` : "";
  const hint = found.length ? "Click a node for its names, or a line for its passages." : "Nobody here has that name.";
  show(
    search.value.trim() ? found : null,
    note(part + hint),
    ...found.map(node => choice(node.data("label"), node.data("mentions"), () => showNode(node))),
  );
}

network.on("tap", ({ target }) => {
  if (target !== network) return target.isNode() ? showNode(target) : showEdge(target);
  search.value = "";
  showMatches();
});
search.addEventListener("input", showMatches);
search.addEventListener("keydown", ({ key }) => {
  if (key === "Enter" && matches().length) showNode(matches()[0]);
});
showMatches();
