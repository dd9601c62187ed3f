// Choosing a character by typing any of their names.

import { fill, h, plural } from "./dom.js";
import { holdKeys } from "./keys.js";
import { ask } from "./server.js";
import { readUpTo } from "./so-far.js";

let pickers = 0;

/**
 * `first` are offered before anything is typed. `extra(text)` gives choices to add at the end.
 * A choice has a name, and perhaps an id and a hint.
 */
export function picker({ label, onpick, first = [], extra = () => [], kind, except }) {
  const id = `choices-${++pickers}`;
  const list = h("ul.choices", { id, role: "listbox", "aria-label": label });
  let choices = [];
  let active = 0;
  let searched = Promise.resolve();

  function offer(found, text) {
    choices = [...found.filter(own => own.id !== except).slice(0, 7), ...extra(text)];
    const option = (choice, index) =>
      h("li", { id: `${id}-${index}`, role: "option", onclick: () => searched.then(() => onpick(latest(choice))) }, choice.name, h("small", choice.hint));
    fill(list, choices.length ? choices.map(option) : text && h("li.note", "Nobody has that name."));
    // Enter alone never takes a guess, nor makes a character of a slip in typing.
    mark(text && choices[0] && !choices[0].isNew ? 0 : -1);
  }

  // The line for someone new may be behind the typing.
  const latest = choice => (choice.isNew && choices.find(own => own.isNew)) || choice;

  function mark(index) {
    active = index;
    [...list.children].forEach((option, place) => option.setAttribute("aria-selected", place === active));
    input.setAttribute("aria-activedescendant", active >= 0 ? `${id}-${active}` : "");
  }

  async function search() {
    const text = input.value.trim();
    if (!text && first.length) return offer(first, text);
    const { characters } = await ask("search", { text, kind, limit: 8, ...readUpTo() });
    const hinted = own => {
      const others = own.names.map(({ name }) => name).filter(name => name !== own.name).slice(0, 3);
      return { ...own, hint: [plural(own.mentions, "mention"), ...others].join(" · ") };
    };
    if (input.value.trim() === text) offer(characters.map(hinted), text);
  }

  function onkeydown(event) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step && event.key !== "Enter") return;
    event.preventDefault();
    // A quick typist is ahead of the answers.
    holdKeys(searched.then(() => (step ? move(step) : choices[active] && void onpick(choices[active]))));
  }

  const move = step => choices.length && mark((Math.max(active, -(step > 0)) + step + choices.length) % choices.length);

  const input = h("input", {
    type: "search", placeholder: label, "aria-label": label, role: "combobox", "aria-controls": id,
    "aria-expanded": "true", autocomplete: "off", onkeydown, oninput: () => (searched = search()),
  });
  searched = search();
  return h("div.picker", input, list);
}
