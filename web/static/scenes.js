// A line where each scene begins, with who is there.

import { correct } from "./correcting.js";
import { button, dialog, h } from "./dom.js";
import { choicesBeyond, peopleOn } from "./mark-panel.js";
import { picker } from "./picker.js";
import { colours, isUnsure } from "./text.js";

/** The paragraphs, with each scene's line above the one in which it begins. */
export function withScenes(paragraphs, text) {
  const colour = colours(text);
  const starts = paragraphs.map(own => Number(own.dataset.start));
  const above = Map.groupBy(text.scenes, scene => Math.max(starts.findLastIndex(start => start <= scene.start), 0));

  function line({ scene, start, place, teller, present }) {
    const book = text.document;
    const set = ({ id, name, isNew = false }, isThere) =>
      correct("set_present", { scene, name: id, present: isThere, new: isNew, book }, `${isNew ? id : name} is ${isThere ? "" : "not "}in scene ${scene}`);
    const person = ([id, confidence]) =>
      h(
        "li",
        h("span", { class: isUnsure(id, confidence) && "unsure" }, h("i.dot", { style: colour.get(id) }), text.known_as[id]),
        button("×", () => set({ id, name: text.known_as[id] }, false), { class: "quiet", "aria-label": `${text.known_as[id]} is not in scene ${scene}` }),
      );
    const first = peopleOn(text).filter(own => !(own.id in present));
    const add = () =>
      dialog(`Who else is in scene ${scene}?`, close =>
        picker({ label: "Type a name", first, kind: "person", extra: choicesBeyond(false), onpick: own => (close(), set(own, true)) }),
      );
    const join = () => correct("set_scene", { start, begins: false, book }, `Scene ${scene} is joined to the one before`);
    const about = [start < text.start && "goes on", place && `at ${text.known_as[place]}`, teller && `told by ${text.known_as[teller]}`];
    return h(
      "div.scene",
      { role: "note", "aria-label": `Scene ${scene}` },
      h("b", [`Scene ${scene}`, ...about.filter(Boolean)].join(", ")),
      h("ul", { "aria-label": "Present" }, Object.entries(present).map(person)),
      button("Add…", add, { class: "quiet", "aria-label": `Add someone to scene ${scene}` }),
      start > starts[0] && button("Join to the last", join, { class: "quiet" }),
    );
  }

  return paragraphs.flatMap((paragraph, index) => [...(above.get(index) ?? []).map(line), paragraph]);
}
