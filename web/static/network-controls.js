// Above the picture: which network it is.

import { button, fill, h, select } from "./dom.js";
import { chapterName } from "./text.js";

const TIES = { all: "Conversation and verbs", conversation: "Conversation", verbs: "Shared verbs", window: "Mentioned together", scene: "Shared scenes" };
const AMOUNTS = [10, 20, 30, 50, 100, 200];

const field = (label, control) => h("label", h("span", label), control);

/** `change(parameters, isUnderWay)` is called with what is to differ in the address. `set` shows what is there. */
export function networkControls(choices, change) {
  const element = h("div.controls");
  let slider, form;

  function set(wanted) {
    const { mode, book, by, top } = wanted;
    if (form !== (form = JSON.stringify([mode, book, by, top]))) {
      const focused = element.contains(document.activeElement) && document.activeElement.dataset.key;
      const chapters = choices.books.find(own => own.name === book)?.chapters ?? [];
      slider = mode ? resolutionSlider(choices, change) : chapters.length > 1 ? chapterRange(chapters, change) : null;
      fill(element, choosers(wanted), slider?.element ?? (!book && h("p.note", "Choose a book to move through its chapters.")));
      [...element.querySelectorAll("[data-key]")].find(own => own.dataset.key === focused)?.focus();
    }
    slider?.set(wanted);
  }

  function choosers({ mode, book, by, top }) {
    const tab = (label, own) => button(label, () => own !== mode && change({ mode: own }), { "aria-pressed": String(own === mode), "data-key": label });
    const books = [["", `All ${choices.books.length} books`], ...choices.books.map(own => [own.name, own.title])];
    const amounts = [...new Set([...AMOUNTS, top])].sort((a, b) => a - b).map(own => [own, own]);
    const toBook = own => change({ book: own, chapters: null });
    return h(
      "div.choosers",
      h("div.modes", tab("Characters", null), tab("Alias communities", "names")),
      !mode && books.length > 2 && field("Book", select("Book", books, book ?? "", toBook)),
      !mode && field("Ties", select("Ties", Object.entries(TIES), by, own => change({ by: own }))),
      field("Show", select("How many to show", amounts, top, own => change({ top: own }))),
    );
  }

  return { element, set };
}

function chapterRange(titles, change) {
  const count = titles.length;
  const range = () => thumbs.map(own => own.valueAsNumber);
  const tell = ([first, last], isUnderWay) => change({ chapters: first === 1 && last === count ? null : `${first}-${last}` }, isUnderWay);
  const thumb = (label, pushed) =>
    h("input", {
      type: "range", min: 1, max: count, "aria-label": label, "data-key": label,
      oninput: () => tell(pushed(...range()), true), onchange: () => tell(range(), false),
    });
  const thumbs = [thumb("First chapter", (first, last) => [first, Math.max(first, last)]), thumb("Last chapter", (first, last) => [Math.min(first, last), last])];
  const shifted = ([first, last], by) => [first, last].map(own => own + Math.min(Math.max(by, 1 - first), count - last));
  const step = (sign, label, by) => button(sign, () => tell(shifted(range(), by)), { "aria-label": label, title: label, "data-key": label });
  const span = h("div.span", { title: "Drag to move through the book", onpointerdown: drag });
  const [track, words] = [h("div.track", span, thumbs), h("output")];

  function drag({ pointerId, clientX }) {
    const from = range();
    span.setPointerCapture(pointerId);
    span.onpointermove = event => tell(shifted(from, Math.round(((event.clientX - clientX) * (count - 1)) / track.clientWidth)), true);
    span.onlostpointercapture = () => ((span.onpointermove = null), tell(range(), false));
  }

  function set({ chapters }) {
    const [first, last] = (chapters ?? [1, count]).map(own => Math.min(Math.max(own, 1), count));
    [first, last].forEach((own, end) => {
      Object.assign(thumbs[end], { value: own, ariaValueText: `${own}: ${chapterName(own, titles[own - 1])}` });
      track.style.setProperty(end ? "--last" : "--first", (own - 1) / (count - 1));
    });
    const names = [...new Set([first, last])].map(own => chapterName(own, titles[own - 1])).join(" to ");
    fill(words, h("b", first === last ? `Chapter ${first}` : `Chapters ${first}–${last}`), h("small", { title: names }, names));
  }

  const all = button("All", () => tell([1, count]), { "aria-label": "All chapters", "data-key": "All chapters" });
  return { element: h("div.slider", words, track, step("‹", "A chapter earlier", -1), step("›", "A chapter later", 1), all), set };
}

function resolutionSlider({ resolutions, chosen_resolution: aliases, circle_resolution: circles }, change) {
  const steps = resolutions.toSorted((a, b) => a - b);
  const called = own => (own === aliases ? "Alias groups" : own === circles ? "Circles of names" : "");
  const tell = isUnderWay => change({ resolution: steps[input.valueAsNumber] }, isUnderWay);
  const input = h("input", {
    type: "range", min: 0, max: steps.length - 1, "aria-label": "Resolution", "data-key": "Resolution",
    oninput: () => tell(true), onchange: () => tell(false),
  });
  const stepLabel = (own, index) =>
    h("span", { style: `--at:${index / (steps.length - 1 || 1)}`, onclick: () => change({ resolution: own }) }, own, h("b", called(own)));
  const words = h("output");

  function set({ resolution }) {
    const own = resolution ?? aliases;
    Object.assign(input, { value: steps.indexOf(own), ariaValueText: `${own} ${called(own)}`.trim() });
    const meaning = own === aliases ? "The names of one person or place" : own === circles ? "Names that keep the same company" : "From coarse to fine";
    fill(words, h("b", `Resolution ${own}`), h("small", meaning));
  }

  return { element: h("div.slider.resolutions", words, h("div.track", input, h("div.steps", { "aria-hidden": "true" }, steps.map(stepLabel)))), set };
}
