// A line where each scene begins, with who is there.

import { h } from "./dom.js";
import { colours, isUnsure } from "./text.js";

/** The paragraphs, with each scene's line above the one in which it begins. */
export function withScenes(paragraphs, text) {
  const colour = colours(text);
  const starts = paragraphs.map(own => Number(own.dataset.start));
  const above = Map.groupBy(text.scenes, scene => Math.max(starts.findLastIndex(start => start <= scene.start), 0));

  function line({ scene, start, place, teller, present }) {
    const person = ([id, confidence]) => h("li", { class: isUnsure(id, confidence) && "unsure" }, h("i.dot", { style: colour.get(id) }), text.known_as[id]);
    const about = [start < text.start && "goes on", place && `at ${text.known_as[place]}`, teller && `told by ${text.known_as[teller]}`];
    return h(
      "div.scene",
      { role: "note", "aria-label": `Scene ${scene}` },
      h("b", [`Scene ${scene}`, ...about.filter(Boolean)].join(", ")),
      h("ul", { "aria-label": "Present" }, Object.entries(present).map(person)),
    );
  }

  return paragraphs.flatMap((paragraph, index) => [...(above.get(index) ?? []).map(line), paragraph]);
}
