import { h } from "./dom.js";

export async function show() {
  return { title: "Network", content: h("div.page", h("h1", "Network")) };
}
