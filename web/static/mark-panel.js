// One mark in the book: whom it means, and giving it to someone else.

import { checkSpeech, correct } from "./correcting.js";
import { button, dialog, h, later, listed, note, percent } from "./dom.js";
import { picker } from "./picker.js";
import { characterLink } from "./places.js";
import { ask } from "./server.js";
import { isSoFar, readUpTo } from "./so-far.js";
import { isUnsure, passage } from "./text.js";

const NOBODY = { id: null, name: "Nobody", hint: "no character of the cast" };

/** `next` goes on from a mark that is right. */
export function aboutMark(mark, text, marks, next) {
  const isSpeech = mark.form === "speech";
  const scope = mark.form === "name" || mark.form === "narrator" ? scopes(text, "Only here") : null;
  const allNames = h("input", { type: "checkbox", onchange: () => scope.widen() });
  const give = choice => giveMark(mark, text, choice, scope?.chosen(), allNames.checked);
  const nearest = marks.filter(own => own.who?.startsWith("person:")).sort((a, b) => Math.abs(a.start - mark.start) - Math.abs(b.start - mark.start));
  const first = [...new Set(nearest.map(own => own.who))].map(id => ({ id, name: text.people[id] }));
  const sureness = mark.who && (mark.confidence ?? 1) < 1 && `${percent(mark.confidence)} sure`;
  const mayConfirm = isSpeech ? !mark.checked : mark.who && !scope && isUnsure(mark.who, mark.confidence);
  const hearers = mark.hearers?.length > 0 && `to ${mark.hearers.map(id => text.known_as[id]).join(", ")}`;
  const name = text.people[mark.who];
  const known = mark.who ? whoIs(mark.who, readUpTo() ?? { book: text.document }) : null;
  setTimeout(() => known?.isConnected !== false && ask("get_ready", { book: text.document }).catch(() => {}), 300);
  return [
    note(isSpeech ? "This speech is given to" : `“${mark.words}” is taken for`),
    h("h2.who", mark.who ? named({ id: mark.who, name }) : "nobody"),
    note([hearers, mark.checked ? "checked" : sureness].filter(Boolean).join(" · ")),
    h(
      "div.actions",
      mayConfirm && button(["That is right ", h("kbd", "Y")], () => (confirm(mark, text), next())),
      isSpeech && button(["Hearers… ", h("kbd", "H")], () => aboutHearers(mark, text)),
      isSpeech && !text.is_play && button("No speech", () => correct("drop_speech", { quote: mark.quote, book: text.document }, "That is now narration")),
    ),
    h("h3", "Give it to someone else"),
    scope?.element,
    mark.form === "name" && mark.who && h("label.all-names", allNames, `With the other names of ${name}`),
    picker({
      label: "Type a name", first, except: scope ? undefined : mark.who, onpick: give,
      kind: mark.form === "name" ? undefined : "person", extra: choicesBeyond(Boolean(mark.who)),
    }),
    mark.who && [h("h3", isSoFar() ? "Who is this, so far?" : "Who is this?"), known],
  ];
}

export const whoIs = (name, place) => later(ask("who_is", { name, ...place }).then(card));

// A profile tells the whole story.
const named = own => (isSoFar() ? own.name : characterLink(own));

export function confirm(mark, text) {
  if (mark.form === "speech" && !mark.checked) {
    mark.checked = true;
    mark.element.classList.add("checked");
    checkSpeech(text.document, mark.quote, [mark.who, ...mark.hearers.filter(isPerson)]);
  } else if (mark.form === "pronoun" || mark.form === "description") {
    giveMark(mark, text, { id: mark.who, name: text.people[mark.who] });
  }
}

const isPerson = id => id.startsWith("person:");
export const peopleOn = text => Object.entries(text.people).filter(([id]) => isPerson(id)).map(([id, name]) => ({ id, name }));

export function aboutHearers(mark, text) {
  dialog("To whom is this said?", close => {
    const set = (names, words) => (close(), correct("set_hearers", { quote: mark.quote, names, book: text.document }, words));
    const besides = h("input", { type: "checkbox" });
    const onpick = ({ id, name }) =>
      set(id ? [...(besides.checked ? mark.hearers : []), id] : [], `The speech is now said to ${id ? name : "nobody"}${besides.checked && id ? " too" : ""}`);
    const choices = picker({ label: "Type a name", first: peopleOn(text), kind: "person", except: mark.who ?? undefined, onpick, extra: typed => (typed ? [] : [NOBODY]) });
    const now = mark.hearers.map(id => text.known_as[id]).join(", ");
    return [choices, now && h("label", besides, `As well as ${now}`)];
  });
}

/** With `start`, from that paragraph to the end of the chapter. */
export function aboutNarrator(text, start) {
  dialog(`Who says “I” in the narration${start === undefined ? "" : ", from here to the end of the chapter"}?`, close => {
    const scope = start === undefined ? scopes(text) : null;
    const from = ({ id, name, isNew = false }) =>
      correct("set_narrator", { name: id, start, new: isNew, book: text.document }, `The narrator from there is now ${isNew ? id : name}`);
    const onpick = choice => (close(), scope ? giveMark({ form: "narrator" }, text, choice, scope.chosen()) : from(choice));
    const choices = picker({ label: "Type a name", first: peopleOn(text), kind: "person", onpick, extra: choicesBeyond(true) });
    choices.querySelector("input").autofocus = true;
    return [scope?.element, choices];
  });
}

export function choicesBeyond(hasOwner) {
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
    one.id === id ? [`${relation} of `, named(other)] : [named(one), ` (${relation})`];
  return [
    h(
      "dl",
      row("Called", Object.entries(names).slice(0, 8).map(([name, count]) => `${name} (${count})`)),
      row("Family", relations.slice(0, 8).map(relation)),
      row("Described as", words),
      row("Most with", ties.map(named)),
    ),
    first && [h("h3", "First met"), passage(first)],
  ];
}
