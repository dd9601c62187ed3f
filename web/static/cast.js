// The cast, with each name's reason.

import { button, fill, h, note, number } from "./dom.js";
import { actions, nameTable } from "./editing.js";
import { characterLink, link, remember } from "./places.js";
import { ask } from "./server.js";
import { SURE } from "./text.js";

const KINDS = { person: "People", place: "Places", group: "Groups", other: "None of these" };
const AT_ONCE = 60;

export async function show(place) {
  const kind = place.kind ?? "person";
  const list = h("div.cast");
  const opened = new Set(place.open?.split("|"));
  let limit = Number(place.limit ?? AT_ONCE);

  function entry(character, most) {
    const { id, name, names, mentions, pronouns } = character;
    const others = names.filter(own => own.name !== name);
    const chip = own => h("span", { class: (own.confidence ?? 1) < SURE && "doubtful" }, own.name);
    const ontoggle = ({ target }) => {
      opened[target.open ? "add" : "delete"](id);
      remember({ open: [...opened].join("|") });
    };
    return h(
      "details",
      { open: opened.has(id), ontoggle },
      h(
        "summary",
        { "data-key": id },
        h("b", name),
        h("span.others", others.slice(0, 7).map(chip), others.length > 7 && h("span", `+${others.length - 7}`)),
        h("span.amount", number(mentions), h("small", ` + ${number(pronouns)}`)),
        h("span.bar", { style: `--share:${(mentions + pronouns) / most}` }),
      ),
      nameTable(character),
      h("div.actions", kind !== "other" && characterLink({ id, name: "Profile →" }), actions(character)),
    );
  }

  async function draw() {
    const text = filter.value;
    const { total, characters } = await ask("search", { text, kind, limit });
    if (text !== filter.value) return;
    const most = Math.max(...characters.map(own => own.mentions + own.pronouns), 1);
    const more = () => ((limit += 4 * AT_ONCE), remember({ limit }), draw());
    fill(
      list,
      note(`${characters.length < total ? `${characters.length} of ` : ""}${number(total)}, with their other names, and their mentions + pronouns. Open one to correct it.`),
      characters.map(own => entry(own, most)),
      characters.length < total && button("Show more", more),
    );
  }

  const filter = h("input", {
    type: "search", placeholder: "Narrow by any name", "aria-label": "Narrow by any name", value: place.text,
    "data-key": "filter", oninput: () => (remember({ text: filter.value }), draw()),
  });
  const tab = ([own, label]) => Object.assign(link("cast", { kind: own }, label), { ariaCurrent: own === kind ? "page" : null });
  await draw();
  return { title: "The cast", content: h("div.page", h("h1", "The cast"), h("div.toolbar", h("nav.tabs", Object.entries(KINDS).map(tab)), filter), list) };
}
