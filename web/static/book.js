// The book, a chapter at a time.

import { correct } from "./correcting.js";
import { button, fill, h, note, select } from "./dom.js";
import { aboutHearers, aboutMark, aboutNarrator, confirm } from "./mark-panel.js";
import { aboutParagraph, selectedIn } from "./paragraph-panel.js";
import { address, go, here, link, remember } from "./places.js";
import { withScenes } from "./scenes.js";
import { ask, state } from "./server.js";
import { isSoFar, setReadUpTo } from "./so-far.js";
import { chapterName, colours, isUnsure, paragraphs } from "./text.js";

const MOST_IN_A_KEY = 14;
const KEYS = [
  ["N P", "next and last speech"], ["J K", "next and last mark"], ["U", "next unsure one"], ["Y", "right: go on"],
  ["Enter", "correct it"], ["H", "correct its hearers"], ["C", "the chapter is checked"], ["Z", "undo; with Shift, redo"], ["[ ]", "turn the page"],
];

function setting(name, label, usual, onchange) {
  const checked = JSON.parse(localStorage.getItem(name)) ?? usual;
  const input = h("input", { type: "checkbox", checked, "data-key": name });
  input.addEventListener("change", () => (localStorage.setItem(name, input.checked), onchange()));
  return { input, element: h("label", input, label) };
}

export async function show(place) {
  const at = place.at === undefined ? null : Number(place.at);
  const asked = { book: place.book, chapter: Number(place.chapter ?? 1), at, so_far: isSoFar() };
  const [books, text] = await Promise.all([ask("books"), ask("chapter_text", asked)]);
  const marks = [];
  const panel = h("aside.panel", { "aria-label": "Who is this?" });
  const labels = setting("labels", "Label pronouns", true, () => article.classList.toggle("labelled"));
  const soFar = setting("so-far", "Only what I have read", false, () => state.onchange());
  let chosen = null;

  function decorate(element, mark) {
    marks.push(Object.assign(mark, { element }));
    Object.assign(element, { role: "button", tabIndex: -1, onclick: () => getSelection().isCollapsed && choose(mark) });
  }

  function clicked({ target }) {
    const paragraph = target.closest(".paragraph");
    const words = paragraph && !text.is_play && selectedIn(paragraph);
    if (!paragraph || (!words && target.closest("[role=button]"))) return;
    const quote = Number(target.closest("[data-quote]")?.dataset.quote);
    if (quote && !words) return choose(marks.find(mark => mark.quote === quote));
    choose(null);
    panel.classList.add("raised");
    fill(panel, closer(), aboutParagraph(text, Number(paragraph.dataset.start), words));
  }

  const closer = () => button("Close", leaveMark, { class: "quiet close" });
  const isSpeech = mark => mark.form === "speech";
  const goOn = () => (isSpeech(chosen) ? step(1, isSpeech) : step(1)) || drawPanel();
  const checkChapter = () =>
    text.checked || correct("check", { book: text.document, chapters: [text.chapter, text.chapter] }, `Chapter ${text.chapter} is checked`);

  function choose(mark) {
    chosen?.element.classList.remove("chosen");
    chosen = mark;
    mark?.element.classList.add("chosen");
    mark?.element.focus({ preventScroll: true });
    remember({ book: text.document, chapter: text.chapter, at: mark?.start ?? text.start, to: null, mark: mark?.form });
    drawPanel();
    mark?.element.scrollIntoView({ block: "nearest" });
  }

  function drawPanel() {
    for (const mark of marks) mark.element.classList.toggle("alike", Boolean(mark.who) && mark.who === chosen?.who);
    panel.classList.toggle("raised", Boolean(chosen));
    const start = Number(chosen?.element.closest(".paragraph").dataset.start);
    const until = (chosen && text.paragraphs.find(runs => runs[0].start > chosen.start)?.[0].start) ?? (chosen ? text.end : text.start);
    setReadUpTo({ book: text.document, until });
    fill(panel, chosen ? [closer(), aboutMark(chosen, text, marks, goOn), aboutParagraph(text, start)] : key(text, marks, choose));
    panel.scrollTop = 0;
  }

  function leaveMark() {
    const left = chosen?.element;
    choose(null);
    left?.focus({ preventScroll: true });
  }

  /** From the chosen mark, or else from the top of the window. */
  function step(direction, fits = () => true) {
    const focused = marks.findIndex(mark => mark === chosen || mark.element === document.activeElement);
    const from = focused >= 0 ? focused : marks.findIndex(mark => mark.element.getBoundingClientRect().top > 60) - 1;
    const ahead = direction > 0 ? marks.slice(from + 1) : marks.slice(0, Math.max(from, 0)).reverse();
    const next = ahead.find(mark => (mark.who || mark.form === "pronoun" || mark.form === "speech") && fits(mark));
    if (next) choose(next);
    return next;
  }

  const focus = place.to && [at, Number(place.to)];
  const turns = pageTurns(text, books);
  const article = h(
    "article.text",
    { lang: text.language, class: labels.input.checked && "labelled", onclick: clicked },
    withScenes(paragraphs(text, { focus, decorate }), text),
  );
  const narrator = text.narrator ? `Told by ${text.known_as[text.narrator]}` : "No narrator in the story";
  const checked = text.checked ? h("span", "✓ Checked") : button("Mark as checked", checkChapter);
  const heading = h(
    "header",
    note(text.title, text.pages.length > 1 && ` · part ${text.pages.indexOf(text.start) + 1} of ${text.pages.length}`),
    h("h1", { lang: text.language }, chapterName(text.chapter, text.chapter_title)),
    h("div.settings", button(narrator, () => aboutNarrator(text), { "data-key": "narrator" }), checked, labels.element, soFar.element),
  );
  const footer = h("nav.turns", turns.map((href, side) => (href ? h("a", { href }, ["← Back", "Onward →"][side]) : h("span"))));

  return {
    title: `${chapterName(text.chapter, text.chapter_title)}, ${text.title}`,
    content: h("div.book", contents(text, books), h("div.sheet", heading, article, footer), panel),
    keys: {
      j: () => step(1),
      k: () => step(-1),
      n: () => step(1, isSpeech),
      p: () => step(-1, isSpeech),
      u: () => step(1, mark => !mark.checked && isUnsure(mark.who, mark.confidence)),
      y: () => chosen && (confirm(chosen, text), goOn()),
      h: () => chosen && isSpeech(chosen) && aboutHearers(chosen, text),
      c: checkChapter,
      "[": () => turns[0] && go(turns[0]),
      "]": () => turns[1] && go(turns[1]),
      Escape: leaveMark,
      Enter: ({ target }) => {
        const mark = marks.find(own => own.element === target);
        if (!mark) return false;
        if (mark !== chosen) choose(mark);
        panel.querySelector("[role=combobox]").focus();
      },
    },
    leave: () => setReadUpTo(null),
    shown(wasScrolled) {
      document.querySelector(".contents [aria-current]")?.scrollIntoView({ block: "nearest" });
      // The reader may have moved on while the page was fetched.
      const now = here();
      const mark = now.mark && marks.find(own => own.start === Number(now.at) && isSpeech(own) === (now.mark === "speech"));
      const target = mark?.element ?? article.querySelector(".focus") ?? article.querySelector(".within");
      if (!wasScrolled) target?.scrollIntoView({ block: "center" });
      if (mark) choose(mark);
      else drawPanel();
    },
  };
}

/** The addresses of the page before and the page after, through the chapters and the books. */
function pageTurns(text, books) {
  const [page, book] = [text.pages.indexOf(text.start), books.findIndex(own => own.document === text.document)];
  return [-1, 1].map(step => {
    const [at, chapter, next] = [text.pages[page + step], text.chapter + step, books[book + step]];
    if (at !== undefined) return address("book", { book: text.document, at });
    if (text.chapters[chapter - 1] !== undefined) return address("book", { book: text.document, chapter });
    return next && address("book", { book: next.document, chapter: step > 0 ? 1 : next.chapters?.length || 1 });
  });
}

function contents(text, books) {
  const chapters = text.chapters.map((title, index) => [index + 1, chapterName(index + 1, title)]);
  const entry = ([chapter, name]) => {
    const anchor = link("book", { book: text.document, chapter }, h("small", chapter), name);
    if (chapter === text.chapter) anchor.setAttribute("aria-current", "page");
    return h("li", anchor);
  };
  const titles = books.map(own => [own.document, own.title]);
  return h(
    "nav.contents",
    { "aria-label": "Contents" },
    books.length > 1 && select("Book", titles, text.document, book => go(address("book", { book }))),
    select("Chapter", chapters, text.chapter, chapter => go(address("book", { book: text.document, chapter }))),
    h("ol", chapters.map(entry)),
  );
}

function key(text, marks, choose) {
  const colour = colours(text);
  const own = Map.groupBy(marks.filter(mark => colour.has(mark.who)), mark => mark.who);
  const people = [...own].sort((a, b) => b[1].length - a[1].length).slice(0, MOST_IN_A_KEY);
  const person = ([id, found]) =>
    h("li", button([h("i.dot", { style: colour.get(id) }), text.known_as[id], h("small", found.length)], () => choose(found[0])));
  const sample = (classes, word, meaning) => h("li", h(`span.mention.${classes}`, { style: "--hue:250" }, word), ` ${meaning}`);
  return [
    h("h2", "In this chapter"),
    h("ul.people", people.map(person)),
    h("h2", "Click any mark to check it"),
    h(
      "ul.legend",
      sample("name", "Name", "in its bearer’s colour"),
      sample("pronoun", "she", "is fairly sure"),
      sample("pronoun.unsure", "she", "is unsure"),
      sample("pronoun.open", "she", "is given to nobody"),
    ),
    h("ul.legend.wide", KEYS.map(([keys, meaning]) => h("li", keys.split(" ").map(own => h("kbd", own)), ` ${meaning}`))),
  ];
}
