// One character or place.

import { correct } from "./correcting.js";
import { button, dialog, h, later, note, number, percent, plural, section, select } from "./dom.js";
import { actions, nameTable } from "./editing.js";
import { picker } from "./picker.js";
import { address, characterLink, link, remember } from "./places.js";
import { ask } from "./server.js";
import { SURE, chapterName, passages } from "./text.js";

const WORDS = { adjective: "Is", role: "Roles", possession: "Has", speech: "Says more than others" };
const RELATIONS = "mother father daughter son wife husband sister brother aunt uncle cousin guardian servant betrothed";
const TREE_RELATIONS = /^(father|mother|parent|son|daughter|child|husband|wife|spouse|brother|sister|sibling)$/;
const MOST_BOOKS = 24;

export async function show(place) {
  const profile = await ask("character", { name: place.name }).catch(error => {
    // A correction may have changed the id.
    if (!place.or) throw error;
    return ask("character", { name: place.or });
  });
  const [about] = profile.about;
  const [character] = (await ask("search", { text: about.id, limit: 1 })).characters;
  const isPerson = about.kind === "person";
  const of = place.of ?? "profile";
  const views = { profile: "Profile", ...(isPerson && { speeches: "Speeches" }), mentions: "Every mention" };
  const tab = ([own, label]) =>
    Object.assign(link("character", { name: about.id, of: own }, label), { ariaCurrent: own === of ? "page" : null });
  const facts = [plural(about.mentions, "mention"), about.pronouns && plural(about.pronouns, "pronoun"), about.words && `${plural(about.words, "word")} spoken`];
  remember({ name: about.id, or: null });
  return {
    title: about.name,
    content: h(
      "div.page",
      h("h1", about.name),
      note([isPerson ? null : about.kind, ...facts].filter(Boolean).join(" · ")),
      h("p.portrait", profile.portrait.join(" ")),
      h(
        "div.toolbar",
        h("nav.tabs", Object.entries(views).map(tab), isPerson && link("network", { name: about.id }, "In the network")),
        actions(character, ({ id }) => remember({ name: id, or: about.id })),
      ),
      of === "profile" ? overview(profile, character) : await evidence(about, place),
    ),
  };
}

async function evidence(about, { of, other, label }) {
  const headings = {
    names: `Called “${other}”`, tie: `With ${label}`, relation: `How ${label} is related`, word: `“${other}”`, verb: `“${other}”`,
  };
  return h("section.evidence", headings[of] && h("h2", headings[of]), await passages({ name: about.id, of, other }));
}

function overview(profile, character) {
  const { id } = character;
  const shown = (of, other, ...children) => link("character", { name: id, of, other }, children);
  const pair = (of, other) => link("character", { name: id, of, other: other.id ?? other.name, label: other.name }, other.name);
  const chips = (heading, items) => items?.length > 0 && section(heading, h("div.chips", items));
  const words = Map.groupBy(profile.descriptions ?? [], row => row.kind);
  const heaviest = profile.ties?.[0]?.weight;
  const tie = row => h("li", pair("tie", row), h("span.bar", { style: `--share:${row.weight / heaviest}` }), h("span.amount", number(row.weight)));
  return [
    profile.change.length > 0 && section("Through the chapters", presence(profile.change, profile.presence)),
    profile.family && family(profile.family, character, pair),
    h(
      "div.columns",
      h(
        "div",
        profile.ties?.length > 0 && section("Closest ties", h("ul.ranked", profile.ties.map(tie))),
        chips("Seen at", profile.places?.map(row => pair("tie", { name: row.place }))),
        chips("Who was there", profile.visitors?.map(row => pair("tie", row))),
      ),
      h(
        "div",
        [...words].map(([kind, rows]) => chips(WORDS[kind], rows.map(row => shown("word", row.word, row.word, h("small", row.count))))),
        chips("Does more than others", profile.distinctive?.map(row => shown("verb", row.verb, row.verb, h("small", row.count)))),
      ),
    ),
    section("Names", nameTable(character) || note("The book gives them no name.")),
  ];
}

function presence(rows, books) {
  const amount = row => row.mentions + row.pronouns;
  const [most, mostWords] = [amount, row => row.words].map(own => rows.reduce((top, row) => Math.max(top, own(row)), 1));
  const bar = row => {
    const label = `${chapterName(row.chapter, row.title)}: ${plural(amount(row), "mention")}, ${plural(row.words, "word")} spoken`;
    const style = `--present:${amount(row) / most};--speaks:${row.words / mostWords}`;
    return h("a", { href: address("book", { book: row.document, chapter: row.chapter }), title: label, "aria-label": label, style, tabindex: -1 });
  };
  const byBook = [...Map.groupBy(rows, row => row.document).values()];
  const strip = (own, index) =>
    h("figure.presence", h("div", own.map(bar)), h("figcaption", h("span", 1), h("span", byBook.length > 1 && books[index]?.book), h("span", own.length)));
  return [
    note(h("i.dot.present"), "mentions and pronouns, above; ", h("i.dot.speaks"), "words spoken, below. Click a chapter to read it."),
    h("div.strips", byBook.slice(0, MOST_BOOKS).map(strip)),
    byBook.length > MOST_BOOKS && note(`The first ${MOST_BOOKS} of ${number(byBook.length)} books.`),
  ];
}

function family(relatives, { id, name }, pair) {
  const set = (other, relation, holds) =>
    correct("set_relation", { name: other.id, relation, other: id, holds }, `${other.name} is ${holds ? "" : "not "}the ${relation} of ${name}`);
  const row = own =>
    h(
      "tr",
      h("td", own.relation),
      h("th", { scope: "row" }, characterLink(own)),
      h("td", link("character", { name: id, of: "relation", other: own.id, label: own.name }, own.reason)),
      h("td.amount", { class: own.confidence < SURE && "doubtful" }, percent(own.confidence)),
      h("td", button("Not so", () => set(own, own.relation.split("/")[0], false), { "aria-label": `${own.name} is not their ${own.relation}` })),
    );
  const add = () =>
    dialog(`A relative of ${name}`, close => {
      const relation = select("Relation", RELATIONS.split(" ").map(word => [word, `Their ${word} is`]));
      return [relation, picker({ label: "Type a name", kind: "person", except: id, onpick: other => (close(), set(other, relation.value, true)) })];
    });
  const tree = svg => h("img.tree", { alt: `The family tree of ${name}`, src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  return section(
    "Family",
    relatives.some(own => TREE_RELATIONS.test(own.relation)) && h("div.scrolls", later(ask("family_tree", { name: id }).then(tree))),
    relatives.length ? h("table", h("tbody", relatives.map(row))) : note("None is known."),
    button("Add a relative…", add, { "data-key": "relative" }),
  );
}
