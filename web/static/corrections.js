// The corrections, with the cause beside any that is not in force.

import { correct } from "./correcting.js";
import { button, h, note } from "./dom.js";
import { link } from "./places.js";
import { ask } from "./server.js";

const CONTINUING = /^also /;

function inWords({ action, at, words, ...own }, others = []) {
  const [name, other] = [own.character || own.name, own.other_character || own.other];
  const quoted = `“${(words || own.other).replace(/^[\p{P}\s]+|[\p{P}\s]+$/gu, "")}…”`;
  const sentences = {
    merge: `${other} is ${name}`,
    split: `${own.other} is not ${name}`,
    ignore: `${name} is left out`,
    rename: `${own.name} is shown as ${other}`,
    kind: `${name} is of the kind ${other}`,
    gender: `The gender of ${name} is ${other}`,
    speaker: `${name} says ${words ? quoted : at}`,
    speech: `${name} says ${quoted}`,
    "no speech": `${quoted} is no speech`,
    "checked speech": `Checked: ${name} says ${quoted}`,
    "checked chapter": `Checked: ${at}`,
    hearer: `${quoted} is said to ${[name, ...others].join(", ")}`,
    mention: `“${other}” means ${name} ${words ? `in ${quoted}` : `at ${at}`}`,
    bearer: `“${other}” means ${name} in ${at}`,
    "bearer of all": `All the names of ${other} mean ${name} in ${at}`,
    narrator: `${name} narrates ${at}`,
    "narrator from": `${name} narrates from ${quoted}`,
    scene: `A scene begins at ${quoted}`,
    "no scene": `No scene begins at ${quoted}`,
    present: `${name} is in the scene of ${quoted}`,
    absent: `${name} is not in the scene of ${quoted}`,
  };
  return sentences[action] ?? `${name} is ${action} of ${other}`;
}

export async function show() {
  const groups = [];
  for (const own of await ask("corrections")) CONTINUING.test(own.action) && groups.length ? groups.at(-1).push(own) : groups.push([own]);
  function row([own, ...rest]) {
    const [words, book] = [inWords(own, rest.map(next => next.character || next.name)), own.other_book || own.book];
    const place = own.chapter ? link("book", { book, at: own.start, to: own.start + 1 }, `${book}, chapter ${own.chapter}`) : book;
    const cause = [own, ...rest].find(next => next.not_in_force)?.not_in_force;
    return h(
      "tr",
      h("td.amount", own.number),
      h("td", words, h("small", place, place && own.note && " · ", own.note), cause && h("small.fault", `Not in force. ${cause}`)),
      h("td", button("Undo", () => correct("undo", { number: own.number }, `Undone: ${words}`), { "aria-label": `Undo: ${words}` })),
    );
  }
  return {
    title: "Corrections",
    content: h(
      "div.page",
      h("h1", "Corrections"),
      note(groups.length ? "The last is first. " : "You have made none. ", "They hold in Neo4j and in every export, and outlast a reload. To cite them, run ", h("code", "castgraph corrections --write corrections.csv"), "."),
      h("table.made", h("tbody", groups.toReversed().map(row))),
    ),
  };
}
