// The doubts that would move most, one at a time.

import { button, h, later, note, plural } from "./dom.js";
import { address, characterLink, go, link } from "./places.js";
import { ask, correct } from "./server.js";
import { passages } from "./text.js";

const PASSAGES = 3;
const COMING = 8;

export async function show(place) {
  const doubts = await ask("doubts");
  const skipped = Math.min(Number(place.skipped ?? 0), doubts.length);
  const doubt = doubts[skipped];
  const move = step => go(address("doubts", { skipped: Math.max(skipped + step, 0) }));
  if (!doubt) {
    const again = skipped > 0 && link("doubts", {}, `Go back to the ${plural(skipped, "doubt")} that you skipped`);
    return { title: "Doubts", content: h("div.page", h("h1", "No more doubts"), h("p", again)) };
  }
  const { id, name, other, other_id, action, reason } = doubt;
  const answer = same =>
    correct("decide", { answers: [[id, other_id || other, same]] }, `${other} ${same ? "is" : "is not"} ${name}`);
  const side = (heading, parameters) =>
    h("section", h("h2", heading), later(passages({ of: "names", spread: true, limit: PASSAGES, ...parameters })));
  const choice = (label, key, act, tone) => button([label, " ", h("kbd", key)], act, { class: tone, "data-key": key });
  const coming = (own, index) => h("li", link("doubts", { skipped: skipped + index + 1 }, `${own.other} and ${own.name}`));
  return {
    title: "Doubts",
    keys: { y: () => answer(true), n: () => answer(false), s: () => move(1), ArrowRight: () => move(1), ArrowLeft: () => move(-1) },
    content: h(
      "div.page",
      note(`Doubt ${skipped + 1} of ${doubts.length}. Those that would move most come first.`),
      h("h1", "Is ", h("em", other), " the same as ", other === name ? "the rest of their names" : h("em", name), "?"),
      h("p", action === "merge" ? "They are apart now. The sign that they are one: " : "They are one now. The sign that they are two: ", reason, "."),
      h(
        "div.answers",
        choice("Yes, the same", "Y", () => answer(true), "primary"),
        choice("No, different", "N", () => answer(false), "primary"),
        choice("Skip", "S", () => move(1)),
      ),
      h(
        "div.columns",
        side(other_id ? characterLink({ id: other_id, name: other }) : other, other_id ? { name: other_id } : { name: id, other }),
        side(characterLink(doubt), { name: id }),
      ),
      doubts.length > skipped + 1 && h("section", h("h2", "Coming next"), h("ol", doubts.slice(skipped + 1, skipped + 1 + COMING).map(coming))),
    ),
  };
}
