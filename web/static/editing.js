// A character's names, and the corrections of a whole character.

import { correct } from "./correcting.js";
import { button, dialog, h, number, percent, select } from "./dom.js";
import { picker } from "./picker.js";
import { link } from "./places.js";
import { SURE } from "./text.js";

export function nameTable({ id, name, names }) {
  const row = own =>
    h(
      "tr",
      h("th", { scope: "row" }, link("character", { name: id, of: "names", other: own.name }, own.name)),
      h("td.amount", number(own.mentions)),
      h("td", own.reason || "the others are joined to it"),
      h("td.amount", { class: own.confidence !== null && own.confidence < SURE && "doubtful" }, own.confidence !== null && percent(own.confidence)),
      h("td", names.length > 1 && button("Split off", () => split(own.name), { "aria-label": `Split off ${own.name}` })),
    );
  const split = other => correct("split", { name: id, other }, `“${other}” is now apart from ${name}`);
  const headings = ["Name", "Mentions", "Why it is theirs", "Sure", ""];
  const heading = (label, index) => h("th", { scope: "col", class: index % 2 ? "amount" : null }, label);
  return names.length > 0 && h("table.names", h("thead", h("tr", headings.map(heading))), h("tbody", names.map(row)));
}

/** `onrenamed` gets the outcome of a correction that changes their id. */
export function actions({ id, name, kind, gender }, onrenamed = () => {}) {
  const merge = () =>
    dialog(`Who else is ${name}?`, close =>
      picker({
        label: "Type a name", kind, except: id,
        onpick: other => (close(), correct("merge", { name: id, other: other.id }, `${other.name} is now one with ${name}`)),
      }),
    );
  const rename = () =>
    dialog(`Show ${name} as`, close => {
      const input = h("input", { value: name, required: true, "aria-label": "New name", onfocus: () => input.select() });
      const onsubmit = event => {
        event.preventDefault();
        close();
        correct("rename", { name: id, new_name: input.value }, `${name} is now shown as ${input.value}`, onrenamed);
      };
      return h("form", { onsubmit }, input, h("button.primary", "Rename"));
    });
  const setKind = value => correct("set_kind", { name: id, kind: value }, `${name} is now of the kind ${value}`, onrenamed);
  const setGender = value => correct("set_gender", { name: id, gender: value }, `The gender of ${name} is now ${value}`);
  const options = words => words.map(word => word.split(":"));
  return h(
    "div.actions",
    button("Merge with…", merge, { "data-key": `merge ${id}` }),
    button("Rename…", rename, { "data-key": `rename ${id}` }),
    select(`Kind of ${name}`, options(["person:Person", "place:Place", "group:Group", "other:None of these"]), kind, setKind),
    kind === "person" && select(`Gender of ${name}`, options(["female:She", "male:He", "unknown:Gender unknown"]), gender, setGender),
    button("Leave out", () => correct("ignore", { name: id }, `${name} is left out`)),
  );
}
