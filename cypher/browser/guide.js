// The guide's fields. What is typed in one goes into the box below it.

export const chosen = new URLSearchParams(location.hash.slice(1));

// The inside of a Cypher string. Cypher reads \uXXXX before all else, so a backslash needs this form of escape.
export const escaped = (text) => JSON.stringify(text ?? "").slice(1, -1).replaceAll("\\\\", "\\u005c\\u005c");

function fill(field, text) {
  chosen.set(field.dataset.sets, (field.value = text));
  document.querySelector(`[data-blank=${field.dataset.sets}]`).textContent = escaped(text.trim());
}

export function bindFields() {
  for (const field of document.querySelectorAll("input[data-sets]")) {
    if (field.oninput) continue;
    const name = field.dataset.sets;
    const button = () => document.querySelector(`pre:has([data-blank=${name}]) i`);
    field.oninput = () => fill(field, field.value);
    field.onkeydown = (event) => event.key === "Enter" && button().click();
    fill(field, chosen.get(name) ?? "");
  }
}

let editorWasUsed = false;

function afterRunning(box) {
  // The first query would fill a third of the page for as long as the reader works from the guide.
  if (!editorWasUsed) document.querySelector("[data-testid=editor-discard]")?.click();
  editorWasUsed = true;
  if (!box.querySelector("[data-blank=corpus]")) return;
  // That box clears the other parameters.
  for (const name of [...chosen.keys()]) if (name !== "corpus") chosen.delete(name);
  for (const field of document.querySelectorAll("input[data-sets]")) fill(field, chosen.get(field.dataset.sets) ?? "");
}

function notice({ type, target }) {
  if (type === "click" && target.matches("pre.runnable i")) afterRunning(target.parentElement);
  else if (target.closest("[data-testid=activeEditor], pre.runnable")) editorWasUsed = true;
}

for (const type of ["click", "input"]) document.addEventListener(type, notice, true);
