// One paragraph, or some words of it: a missed speech, a new scene, or another narrator.

import { correct } from "./correcting.js";
import { button, h, note } from "./dom.js";
import { aboutNarrator, choicesBeyond, peopleOn } from "./mark-panel.js";
import { picker } from "./picker.js";

export function aboutParagraph(text, start, words) {
  const book = text.document;
  const onpick = ({ id, name, isNew = false }) =>
    correct("add_speech", { words: words.text, near: words.near, name: id, new: isNew, book }, `That is now a speech of ${isNew ? id : name}`);
  const isFirst = text.scenes.some(scene => scene.start === start);
  return [
    words && [
      h("h3", "These words are a speech of"),
      note(words.text),
      picker({ label: "Type a name", first: peopleOn(text), kind: "person", onpick, extra: choicesBeyond(true) }),
    ],
    h("h3", "From this paragraph"),
    h(
      "div.actions",
      !isFirst && button("A new scene", () => correct("set_scene", { start, book }, "A scene now begins there")),
      !text.is_play && button("Another narrator…", () => aboutNarrator(text, start)),
    ),
    !words && !text.is_play && note("To mark a missed speech, or to part two, select its words."),
  ];
}

/** The words that are selected within this paragraph, and an offset at or before them. */
export function selectedIn(paragraph) {
  const [selection, line] = [getSelection(), paragraph.querySelector("p")];
  const range = !selection.isCollapsed && selection.getRangeAt(0);
  if (!range || !line.contains(range.commonAncestorContainer) || !range.toString().trim()) return null;
  const before = range.cloneRange();
  before.setStart(line, 0);
  before.setEnd(range.startContainer, range.startOffset);
  return { text: range.toString(), near: Number(paragraph.dataset.start) + [...before.toString()].length };
}
