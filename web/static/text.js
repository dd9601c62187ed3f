// Passages that lead into the book.

import { citedPassage } from "/pictures/marks.js";
import { button, h, note, plural } from "./dom.js";
import { link } from "./places.js";
import { ask } from "./server.js";

export * from "/pictures/marks.js";

const PASSAGES_AT_ONCE = 15;

/** A passage, under a link that opens the book there. */
export function passage(text) {
  const [at, to] = text.focus;
  return citedPassage(text, place => link("book", { book: text.document, at, to }, place));
}

/** All the passages that `marked_passages` has for these parameters, more of them on request. */
export async function passages(parameters) {
  const list = h("div");
  const count = note();
  const more = button("Show more", () => extend().then(first => first?.querySelector("a").focus()));
  async function extend() {
    const found = await ask("marked_passages", { limit: PASSAGES_AT_ONCE, ...parameters, skip: list.children.length });
    const added = found.passages.map(passage);
    list.append(...added);
    const isWhole = list.children.length === found.total;
    count.textContent = (isWhole ? "" : `${list.children.length} of `) + plural(found.total, "passage");
    more.hidden = isWhole || Boolean(parameters.spread);
    return added[0];
  }
  await extend();
  return h("div.passages", count, list, more);
}
