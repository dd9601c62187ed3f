// Building pages. Text enters them only here, and only as text.

/** An element such as h("a.button", {href}, "text"). Children that are false or null are left out. */
export function h(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  const hasProperties = rest[0]?.constructor === Object;
  for (const [name, value] of Object.entries(hasProperties ? rest.shift() : {})) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name === "class") classes.push(...(value || "").split(" ").filter(Boolean));
    else if (value !== undefined && value !== null && value !== false) element.setAttribute(name, value);
  }
  if (classes.length) element.classList.add(...classes);
  return fill(element, rest);
}

export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter(child => child || child === 0));
  return element;
}

export const number = value => value.toLocaleString("en", { maximumFractionDigits: 1 });
export const plural = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;
export const percent = share => `${Math.round(100 * share)}%`;
export const listed = items => items.flatMap((item, index) => (index ? [", ", item] : [item]));
export const button = (label, onclick, properties = {}) => h("button", { type: "button", onclick, ...properties }, label);
export const section = (heading, ...children) => h("section", h("h2", heading), children);
export const note = (...text) => h("p.note", text);

export function select(label, options, chosen, onchange) {
  return h(
    "select",
    { "aria-label": label, "data-key": label, onchange: event => onchange?.(event.target.value) },
    options.map(([value, text]) => h("option", { value, selected: String(value) === String(chosen) }, text)),
  );
}

/** A box that is filled when the promise is kept, or says why it was not. */
export function later(promise) {
  const box = h("div", { "aria-busy": "true" });
  promise
    .then(children => fill(box, children), error => fill(box, h("p.fault", error.message)))
    .finally(() => box.removeAttribute("aria-busy"));
  return box;
}
