// A book's text with its marks, for a chapter or a passage.

import { h } from "./dom.js";

export const SURE = 0.8;
const HUES = [28, 250, 148, 325, 78, 200, 290, 115, 0, 55, 175, 225];
const DISTINCT = 6;

/** Those who are most on the page differ most, and the leading among them have the first colours. */
export function colours(text) {
  const own = Map.groupBy(text.paragraphs.flat(), run => run.mention?.who);
  const people = Object.keys(text.people).filter(id => id.startsWith("person:"));
  const chief = people.toSorted((a, b) => (own.get(b)?.length ?? 0) - (own.get(a)?.length ?? 0)).slice(0, DISTINCT);
  const ordered = new Set([...people.filter(id => chief.includes(id)), ...people]);
  return new Map([...ordered].map((id, index) => [id, `--hue:${HUES[index % HUES.length]}`]));
}

export const isUnsure = (who, confidence) => !who || (confidence ?? 1) < SURE;

/** `decorate(element, mark)` is called for each mention and speaker, in the order of the text. */
export function paragraphs(text, { focus, decorate } = {}) {
  const colour = colours(text);
  const called = id => text.known_as?.[id] ?? text.people[id];
  const begun = new Set();

  function speaker(run) {
    const { speaker, hearers, confidence, checked } = text.quotes[run.quote];
    const element = h(
      "span.speaker",
      { style: colour.get(speaker), "data-who": speaker },
      h("b", speaker ? called(speaker) : "Who speaks?"),
      hearers.length > 0 && h("span", ` to ${hearers.map(called).join(", ")}`),
    );
    element.classList.toggle("unsure", !checked && isUnsure(speaker, confidence));
    element.classList.toggle("checked", Boolean(checked));
    begun.add(run.quote);
    decorate?.(element, { form: "speech", quote: run.quote, start: run.start, who: speaker, confidence, hearers, checked });
    return element;
  }

  function paragraph(runs) {
    const speakers = runs.flatMap(run => (run.quote && !begun.has(run.quote) ? [speaker(run)] : []));
    const last = {};
    const pieces = runs.map((run, index) => {
      let piece = run.mention ? mention(run, last) : run.text;
      const end = runs[index + 1]?.start ?? Infinity;
      const isFocus = focus && (run.mention ? run.start === focus[0] && focus[1] <= end + 1 : false);
      if (isFocus) piece.classList.add("focus");
      if (run.quote) piece = h("span.speech", { style: colour.get(text.quotes[run.quote].speaker), "data-quote": run.quote }, piece);
      return piece;
    });
    const end = runs.at(-1).start + runs.at(-1).text.length;
    const isFocus = focus && runs[0].start < focus[1] && focus[0] < end;
    return h("div.paragraph", { class: isFocus && "within", "data-start": runs[0].start }, h("div.speakers", speakers), h("p", { class: text.is_play && "staged" }, pieces));
  }

  function mention({ text: words, start, quote, mention: { who, form, confidence } }, last) {
    const element = h(`span.mention.${form}`, { style: colour.get(who), "data-who": who, title: called(who) }, words);
    element.classList.toggle("open", !who);
    element.classList.toggle("unsure", Boolean(who) && isUnsure(who, confidence));
    // A label stands where the reader would not know already: not after the same person, nor on "I" and "you".
    const isParty = quote && [text.quotes[quote].speaker, text.quotes[quote].hearers[0]].includes(who);
    if (who && form !== "name" && form !== "narrator" && !isParty && last.who !== who) element.dataset.label = called(who);
    if (who && !isParty) last.who = who;
    decorate?.(element, { form, start, words, who, confidence });
    return element;
  }

  return text.paragraphs.map(paragraph);
}

export const chapterName = (number, title) => title || `Chapter ${number}`;

/** A passage, under what `cite` makes of the words for its place. */
export function citedPassage(text, cite = place => place) {
  const place = `${text.title}, ${chapterName(text.chapter, text.chapter_title)}`;
  return h("figure.passage", h("figcaption", cite(place)), paragraphs(text, { focus: text.focus }));
}
