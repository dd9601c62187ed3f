// The doubts that would move most, one at a time.

import { correct } from "./correcting.js";
import { button, h, later, note, percent, plural } from "./dom.js";
import { address, characterLink, go, link } from "./places.js";
import { ask } from "./server.js";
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
  const { id, name, other, other_id, action, reason, question, now, about, proposal, model } = doubt;
  function answer(yes) {
    const words = `${question} ${yes ? "Yes" : "No"}`;
    if (!proposal) return correct("decide", { answers: [[id, other_id || other, yes, about]] }, words);
    return correct("accept", yes === (now === "yes") ? { proposals: [], decline: [proposal] } : { proposals: [proposal] }, words);
  }
  const proposed = doubts.filter(own => own.proposal).map(own => own.proposal);
  const acceptAll = () => correct("accept", { proposals: proposed }, `${plural(proposed.length, "proposal")} accepted`);
  const state = model ? `, but the model ${model} disagrees: ${reason}` : `. Chance of a mistake: ${percent(doubt.chance)} (${reason}).`;
  const side = (heading, parameters) =>
    h("section", h("h2", heading), later(passages({ of: "names", spread: true, limit: PASSAGES, ...parameters })));
  const choice = (label, key, act, tone) => button([label, " ", h("kbd", key)], act, { class: tone, "data-key": key });
  const coming = (own, index) => h("li", link("doubts", { skipped: skipped + index + 1 }, own.question));
  return {
    title: "Doubts",
    keys: { y: () => answer(true), n: () => answer(false), s: () => move(1), ArrowRight: () => move(1), ArrowLeft: () => move(-1) },
    content: h(
      "div.page",
      note(`Doubt ${skipped + 1} of ${doubts.length}. Those that would move most come first.`),
      h("h1", question),
      h("p", `castgraph says ${now}${state}`),
      h(
        "div.answers",
        choice("Yes", "Y", () => answer(true), "primary"),
        choice("No", "N", () => answer(false), "primary"),
        choice("Skip", "S", () => move(1)),
        proposed.length > 1 && button(`Accept all ${proposed.length} proposals`, acceptAll),
      ),
      action === "relation" && h("p.case", doubt.passage),
      h(
        "div.columns",
        other && side(other_id ? characterLink({ id: other_id, name: other }) : other, other_id ? { name: other_id } : { name: id, other }),
        side(about === "other" ? name : characterLink(doubt), action === "split" ? { name: id, other: name } : { name: id }),
      ),
      doubts.length > skipped + 1 && h("section", h("h2", "Coming next"), h("ol", doubts.slice(skipped + 1, skipped + 1 + COMING).map(coming))),
    ),
  };
}
