// Beside the picture: everyone, one character, or one tie.

import { button, h, later, listed, note, number, plural } from "./dom.js";
import { swatch } from "./key.js";

const decimals = value => value?.toLocaleString("en", { maximumFractionDigits: 2 });
const MARKS =
  "A name, pronoun or speech has its character’s colour; grey is nobody’s, or a place’s. A wavy line or a “?” is unsure, and a dotted line is left open.";
const headline = (...words) => h("h2.headline", { tabindex: -1, "data-key": "headline" }, words);
const tally = counts => counts.filter(([count]) => count !== undefined).map(([count, noun]) => plural(count, noun)).join(" · ");
const columns = (...headings) => h("h3.headings", headings.map(own => h("span", own)));

/** `source` is as `networkView` takes it. */
export function detailsOf(data, source) {
  const nodes = new Map(data.nodes.map(node => [node.id, node]));
  const { chosen, other } = data;
  const back = (label, ...ids) => button(`← ${label}`, () => source.choose(...ids), { class: "quiet back", "data-key": "back" });

  function rows(items, amount, ...before) {
    const most = Math.max(...items.map(amount));
    const row = own =>
      button(
        [swatch(nodes.get(own.id)?.colour), h("span", own.label ?? own.name), h("small", decimals(amount(own)), !before.length && own.pronouns !== undefined && ` + ${number(own.pronouns)}`)],
        () => source.choose(...before, own.id),
        { "data-key": `row ${own.id}`, style: before.length > 0 && `--share:${amount(own) / most}` },
      );
    return h("ul.rows", items.map(own => h("li", row(own))));
  }

  function everyone() {
    if (!nodes.size) return note(data.of_names ? "No name is frequent enough to be compared." : "Nobody has a tie of this kind here.");
    if (!data.of_names) {
      return [note("Choose a character for their ties, or a line for its passages."), columns("Character", data.key.size.words), rows(data.nodes, own => own.mentions)];
    }
    const groups = [...Map.groupBy(data.nodes, node => node.circle).values()];
    const chip = node => button(node.label, () => source.choose(node.id), { "data-key": `row ${node.id}` });
    const group = members => h("li", swatch(members[0].colour), h("div", members.map(chip)));
    return [
      note("Names that keep the same company. They are a second opinion, and corrections do not change them."),
      columns(`The names shown, in ${number(groups.length)} ${groups.length === 1 ? "community" : "communities"}`),
      h("ul.communities", groups.map(group)),
    ];
  }

  function one() {
    const node = nodes.get(chosen.id);
    const ties = chosen.ties.toSorted((a, b) => b.weight - a.weight);
    const names = (chosen.names ?? []).filter(name => name !== chosen.label);
    const noun = data.of_names ? "link" : "tie";
    return [
      back(data.of_names ? "All names" : "Everyone"),
      headline(chosen.label),
      note(node ? tally([[node.mentions, "mention"], [node.pronouns, "pronoun"], [node.degree, noun]]) : source.absence(data)),
      names.length > 0 && h("p.called", "Also called ", listed(names.slice(0, 12)), names.length > 12 && ` and ${names.length - 12} more`),
      source.profile?.(chosen),
      chosen.community && [columns("In its community", "Mentions"), rows(chosen.community, own => own.mentions)],
      ties.length > 0 && [columns(data.of_names ? "Most like it" : "Ties", data.key.width.words), rows(ties, own => own.weight, chosen.id)],
      node && ties.length < node.degree && note(`${ties.length} of ${plural(node.degree, noun)}: the others lead out of this picture.`),
    ];
  }

  function two() {
    const tie = data.ties.find(own => [own.source, own.target].every(id => id === chosen.id || id === other.id));
    const end = own => button(own.label, () => source.choose(own.id), { "data-key": `end ${own.id}` });
    const parts = tie?.exchanges > 0 && `${number(tie.exchanges)} ${tie.exchanges === 1 ? "speech" : "speeches"}`;
    const weight = tie && [`${data.of_names ? "Similarity" : "Weight"} ${decimals(tie.weight)}`, parts, tie.interactions > 0 && plural(tie.interactions, "shared verb")];
    return [
      back(chosen.label, chosen.id),
      headline(end(chosen), " and ", end(other)),
      note(tie ? weight.filter(Boolean).join(" · ") : "They have no tie in this network."),
      tie?.verbs?.length > 0 && h("p.called", "Commonest verbs: ", listed(tie.verbs)),
      tie && !data.of_names && later(pages(tie)),
    ];
  }

  async function pages(tie) {
    const [list, count] = [h("div"), columns()];
    const more = button("Show more", () => extend().then(first => first?.querySelector("a")?.focus()));
    async function extend() {
      more.disabled = true;
      const { total, passages, isSample } = await source.passages(tie, list.children.length).finally(() => (more.disabled = false));
      list.append(...passages);
      const isWhole = list.children.length === total;
      count.textContent = (isWhole ? "" : `${list.children.length} of `) + plural(total, "passage") + (isSample && !isWhole ? ", from all through" : "");
      more.hidden = isWhole || Boolean(isSample);
      return passages[0];
    }
    await extend();
    return [count, note(MARKS), list, more];
  }

  const found = matches => (matches.length ? [columns("Found", matches[0].pronouns === undefined ? "Mentions" : "Mentions + pronouns"), rows(matches, own => own.mentions)] : note("Nobody here has that name."));
  return { found, chosen: () => (chosen ? (other ? two() : one()) : everyone()) };
}
