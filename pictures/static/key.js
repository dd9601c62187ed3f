// What size, width and colour mean.

import { h } from "./dom.js";

export const swatch = colour => h("i.swatch", { style: colour && `--colour:${colour}` });

const SAMPLES = {
  size: radius => h("i.ring", { style: `--radius:${radius}px` }),
  width: share => h("i.stroke", { style: `--share:${share}` }),
  colour: swatch,
};

export function keyEntries(key, areNames) {
  const entry = ([mark, { words, samples }]) =>
    samples.length > 0 &&
    h(`p.${mark}`, h("span", h("b", mark), ` ${words}`), samples.map(([label, value]) => h("span.sample", SAMPLES[mark](value), label)));
  const lines = `A grey ${areNames ? "dotted " : ""}line joins two ${areNames ? "communities" : "circles"}.`;
  return [...Object.entries(key).map(entry), key.colour?.samples.length > 1 && h("p", h("span", lines))];
}
