// One mark in the book: whom it means, and giving it to someone else.

import { button, dialog, h, later, listed, note, percent } from "./dom.js";
import { picker } from "./picker.js";
import { characterLink } from "./places.js";
import { ask, correct } from "./server.js";
import { isUnsure, passage } from "./text.js";

const NOBODY = { id: null, name: "Nobody", hint: "no character of the cast" };

export function aboutMark(mark, text, marks, soFar) {
  const isSpeech = mark.form === "speech";
  const until = soFar ? text.paragraphs.find(runs => runs[0].start > mark.start)?.[0].start ?? text.end : null;
  const scope = mark.form === "name" || mark.form === "narrator" ? scopes(text, "Only here") : null;
  const allNames = h("input", { type: "checkbox", onchange: () => scope.widen() });
  const give = choice => giveMark(mark, text, choice, scope?.chosen(), allNames.checked);
  const nearest = marks.filter(own => own.who?.startsWith("person:")).sort((a, b) => Math.abs(a.start - mark.start) - Math.abs(b.start - mark.start));
  const first = [...new Set(nearest.map(own => own.who))].map(id => ({ id, name: (soFar ? text.known_as : text.people)[id] }));
  const sureness = mark.who && (mark.confidence ?? 1) < 1 && `${percent(mark.confidence)} sure`;
  const mayConfirm = mark.who && !scope && isUnsure(mark.who, mark.confidence);
  const hearers = mark.hearers?.length > 0 && `to ${mark.hearers.map(id => text.known_as[id]).join(", ")}`;
  const name = (soFar ? text.known_as : text.people)[mark.who];
  const known = mark.who ? ask("who_is", { name: mark.who, book: text.document, until }) : Promise.resolve();
  known.then(() => ask("get_ready", { book: text.document })).catch(() => {});
  return [
    note(isSpeech ? "This speech is given to" : `“${mark.words}” is taken for`),
    h("h2.who", mark.who ? characterLink({ id: mark.who, name }) : "nobody"),
    note([hearers, sureness].filter(Boolean).join(" · ")),
    mayConfirm && button("That is right", () => give({ id: mark.who, name })),
    h("h3", "Give it to someone else"),
    scope?.element,
    mark.form === "name" && mark.who && h("label.all-names", allNames, `With the other names of ${name}`),
    picker({
      label: "Type a name", first, except: scope ? undefined : mark.who, onpick: give,
      kind: mark.form === "name" ? undefined : "person", extra: choicesBeyond(Boolean(mark.who)),
    }),
    mark.who && [
      h("h3", soFar ? "Who is this, so far?" : "Who is this?"),
      later(known.then(card)),
    ],
  ];
}

export function aboutNarrator(text) {
  dialog("Who says “I” in the narration?", close => {
    const scope = scopes(text);
    const first = Object.entries(text.people).filter(([id]) => id.startsWith("person:")).map(([id, name]) => ({ id, name }));
    const onpick = choice => (close(), giveMark({ form: "narrator" }, text, choice, scope.chosen()));
    const choices = picker({ label: "Type a name", first, kind: "person", onpick, extra: choicesBeyond(true) });
    choices.querySelector("input").autofocus = true;
    return [scope.element, choices];
  });
}

function choicesBeyond(hasOwner) {
  return typed => (typed ? [{ id: typed, name: `Someone new: ${typed}`, isNew: true }] : hasOwner ? [NOBODY] : []);
}

function giveMark(mark, text, { id, name, isNew = false }, chapters, all_names = false) {
  const shared = { book: text.document, new: isNew };
  const to = isNew ? id : id ? name : "nobody";
  if (mark.form === "speech") return correct("set_speaker", { quote: mark.quote, name: id, ...shared }, `The speech is now given to ${to}`);
  if (chapters === undefined) return correct("set_mention", { start: mark.start, name: id, ...shared }, `“${mark.words}” now means ${to} here`);
  const where = !chapters ? "all through the book" : chapters[0] === chapters[1] ? `in chapter ${chapters[0]}` : `in chapters ${chapters.join(" to ")}`;
  if (mark.form === "narrator") return correct("set_narrator", { name: id, chapters, ...shared }, `The narrator ${where} is now ${to}`);
  const moved = all_names ? `All the names of ${text.people[mark.who]} now mean` : `“${mark.words}” now means`;
  return correct("set_bearer", { name: all_names ? mark.who : mark.words, bearer: id, chapters, all_names, ...shared }, `${moved} ${to} ${where}`);
}

/** `chosen()` is undefined for this place alone, a first and a last chapter, or null for the whole book. */
function scopes(text, onlyHere) {
  const radio = checked => h("input", { type: "radio", name: onlyHere ? "scope" : "narrator", checked });
  const [here, some, all] = [radio(Boolean(onlyHere)), radio(!onlyHere), radio(false)];
  const bound = label =>
    h("input", { type: "number", min: 1, max: text.chapters.length, value: text.chapter, "aria-label": label, oninput: () => (some.checked = true) });
  const [first, last] = [bound("First chapter"), bound("Last chapter")];
  const element = h(
    "div.scopes",
    { role: "radiogroup", "aria-label": "Where" },
    onlyHere && h("label", here, onlyHere),
    h("div", h("label", some, "In chapters"), first, "to", last),
    h("label", all, "Everywhere in this book"),
  );
  const chosen = () => (some.checked ? [Number(first.value), Number(last.value)] : all.checked ? null : undefined);
  return { element, chosen, widen: () => (some.checked ||= here.checked) };
}

function card({ id, names, words, ties, relations, first }) {
  const row = (label, items) => items.length > 0 && [h("dt", label), h("dd", listed(items))];
  const relation = ({ one, relation, other }) =>
    one.id === id ? [`${relation} of `, characterLink(other)] : [characterLink(one), ` (${relation})`];
  return [
    h(
      "dl",
      row("Called", Object.entries(names).slice(0, 8).map(([name, count]) => `${name} (${count})`)),
      row("Family", relations.slice(0, 8).map(relation)),
      row("Described as", words),
      row("Most with", ties.map(characterLink)),
    ),
    first && [h("h3", "First met"), passage(first)],
  ];
}
