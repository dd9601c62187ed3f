// Making corrections one after another, and taking back those of this visit.

import { button, dialog, h, note, plural } from "./dom.js";
import { holdKeys } from "./keys.js";
import { link } from "./places.js";
import { ask, state, tell } from "./server.js";

// After these, a number or an id on the page may mean something else.
const RENUMBERING = /^(add_speech|drop_speech|set_scene|split|merge|rename|decide|accept|undo)$/;
const asked = new Set();
const unsent = new Map();
let queue = Promise.resolve();
let renumbered = 0;
// They hold only while the corpus is at this revision.
let [made, undone, revision] = [[], [], null];

function inTurn(task) {
  state.saving++;
  const failed = error => (tell(error.message, null, "fault"), false);
  return (queue = queue.then(task).catch(failed).finally(() => state.saving--));
}

async function send(name, parameters, words) {
  if (revision !== state.revision) [made, undone] = [[], []];
  const answer = await ask(name, { ...parameters, revision: state.revision });
  revision = state.revision = answer.revision;
  if (answer.added > 0) made.push({ name, parameters, words, count: answer.added });
  return answer.outcome;
}

/** Make a correction, show it, and offer to take it back. `onmade` gets its outcome first. Returns whether it was made. */
export function correct(name, parameters, words, onmade = () => (undone = [])) {
  const [key, seen] = [JSON.stringify([name, parameters]), renumbered];
  if (asked.has(key)) return false;
  asked.add(key);
  document.body.classList.add("correcting");
  tell("Correcting…", null, "", true);
  const done = inTurn(async () => {
    if (seen !== renumbered) throw new Error("The page changed before that could be done. Look again first.");
    const outcome = await send(name, parameters, words);
    if (name === "undo" && parameters.number) made = [];
    onmade(outcome);
    await state.onchange();
    renumbered += RENUMBERING.test(name);
    const back = name === "undo" ? undone.length > 0 && button("Redo", redo) : made.length > 0 && button(["Undo ", h("kbd", "Z")], undo);
    tell([words, ".", movedBy(outcome)], [changesOf(outcome), back]);
    return true;
  });
  return holdKeys(done.finally(() => (asked.delete(key), document.body.classList.toggle("correcting", asked.size > 0))));
}

/** Keep a speech as the reader saw it. Nothing waits for this, and several go together. */
export function checkSpeech(book, quote, people) {
  const key = JSON.stringify([state.corpus, book]);
  if (unsent.has(key)) return void (unsent.get(key)[quote] = people);
  unsent.set(key, { [quote]: people });
  inTurn(async () => {
    const seen = unsent.get(key);
    unsent.delete(key);
    const quotes = Object.keys(seen).map(Number);
    const words = `${quotes.length === 1 ? "The speech is" : `${quotes.length} speeches are`} checked`;
    const outcome = await send("check", { book, quotes, seen }, words).catch(async error => {
      await state.onchange();
      throw error;
    });
    undone = [];
    if (!outcome.changed.length) return;
    tell([words, ".", movedBy(outcome)], changesOf(outcome));
    if (!unsent.size && !document.activeElement.matches("input") && !document.querySelector("dialog")) await holdKeys(state.onchange());
  });
}

export async function undo() {
  await holdKeys(queue);
  const last = revision === state.revision && made.at(-1);
  if (!last) return tell("Nothing from this visit is left to undo. The list of corrections has the earlier ones.");
  correct("undo", { count: last.count }, `Undone: ${last.words}`, () => undone.push(made.pop()));
}

export function redo() {
  const last = revision === state.revision && undone.at(-1);
  if (last) correct(last.name, last.parameters, last.words, () => undone.pop());
}

addEventListener("beforeunload", event => unsent.size && event.preventDefault());

function movedBy(outcome) {
  const { mentions, quotes_decided, pronouns_decided } = outcome?.outcome ?? outcome ?? {};
  const counts = [[mentions, "mentions"], [quotes_decided, "speeches"], [pronouns_decided, "pronouns"]];
  const moved = counts.filter(([count]) => count).map(([count, noun]) => `${noun} ${count}`);
  return moved.length > 0 && h("small", `Changed: ${moved.join(", ")}`);
}

function changesOf(outcome) {
  const changed = (outcome?.outcome ?? outcome)?.changed ?? [];
  const row = close => own =>
    h(
      "li",
      { onclick: close },
      link("book", { book: own.document, at: own.start, mark: "speech" }, own.words),
      note(`Chapter ${own.chapter}: ${own.was ?? "nobody"} → ${own.now ?? "nobody"}`),
    );
  const list = () => dialog("Other speeches that changed hands", close => h("ol.changes", changed.map(row(close))));
  return changed.length > 0 && button(`Show ${plural(changed.length, "other change")}`, list);
}
