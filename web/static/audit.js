// A random sample of the answers to judge, and how right they are.

import { button, h, note, number, percent } from "./dom.js";
import { holdKeys } from "./keys.js";
import { link } from "./places.js";
import { ask, state, tell } from "./server.js";

const SORTS = { speeches: "Speeches", pronouns: "Pronouns", relations: "Relations" };
const SIZE = 50;

export async function show(place) {
  const [of, size] = [place.of ?? "speeches", Number(place.size ?? SIZE)];
  const [cases, reports] = await Promise.all([ask("audit_sample", { of, size }).catch(error => error), ask("audit")]);
  const isFault = cases instanceof Error;
  const open = !isFault && cases.find(own => own.right === null);
  const last = !isFault && cases.findLast(own => own.right !== null);
  const judge = (own, right) =>
    own && holdKeys(ask("judge", { number: own.number, right, of }).then(state.onchange, error => tell(error.message, null, "fault")));
  const tab = ([own, label]) => Object.assign(link("audit", { of: own }, label), { ariaCurrent: own === of ? "page" : null });
  const result = own =>
    h("li", `${SORTS[own.of]}: ${own.right} of ${own.judged} right, ${percent(own.accuracy)}. Of all ${number(own.population)}, most likely ${percent(own.low)} to ${percent(own.high)}.`);
  const choice = (label, key, right) => button([label, " ", h("kbd", key)], () => judge(open, right), { class: "primary", "data-key": key });
  const [before, words, after] = open ? open.passage.split(/[⟦⟧]/) : [];
  return {
    title: "Audit",
    keys: { y: () => judge(open, true), n: () => judge(open, false) },
    content: h(
      "div.page",
      h("div.toolbar", h("nav.tabs", Object.entries(SORTS).map(tab))),
      open
        ? [
            note(`Case ${open.number} of ${cases.length}, drawn at random. Judging corrects nothing. If the text does not show it, say no.`),
            h("h1", open.question),
            h("div.answers", choice("Yes", "Y", true), choice("No", "N", false), last && button(`Change the last answer to ${last.right ? "no" : "yes"}`, () => judge(last, !last.right))),
            h("p.case", before, h("mark", words), after),
            h("p", link("book", { book: open.document, at: open.start, to: open.end }, "Read it in the book")),
          ]
        : [h("h1", isFault ? cases.message : "The sample is judged"), cases.length === size && h("p", link("audit", { of, size: size + SIZE }, `Judge ${SIZE} more`))],
      reports.length > 0 && [h("h2", "How right this corpus is"), h("ul", reports.map(result)), note("The range is a 95% interval. An export records these figures in run.json.")],
    ),
  };
}
