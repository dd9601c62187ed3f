// Building pages: what the offline page has too, and dialogs.

import { button, h } from "/pictures/dom.js";

export * from "/pictures/dom.js";

/** A dialog whose content is made by a function that is given the way to close it. */
export function dialog(title, content) {
  const close = () => box.close();
  const box = h(
    "dialog",
    { "aria-label": title, onclose: () => box.remove(), onclick: event => event.target === box && close() },
    h("div", h("h2", title), content(close), button("Cancel", close, { class: "quiet" })),
  );
  document.body.append(box);
  box.showModal();
}
