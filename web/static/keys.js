// Keys that are pressed while the page is busy wait for their turn.

const waiting = [];
let holds = 0;

export async function holdKeys(promise) {
  holds++;
  try {
    return await promise;
  } finally {
    holds--;
    replay();
  }
}

function replay() {
  while (!holds && waiting.length) {
    const [pressed, target] = [waiting.shift(), document.activeElement];
    const isLeft = target.dispatchEvent(new KeyboardEvent("keydown", { ...pressed, bubbles: true, cancelable: true }));
    if (isLeft && pressed.key === "Enter" && target.matches("button, a")) target.click();
    if (isLeft && target.matches("[type=search]") && (pressed.key.length === 1 || pressed.key === "Backspace")) {
      target.value = pressed.key === "Backspace" ? target.value.slice(0, -1) : target.value + pressed.key;
      target.dispatchEvent(new Event("input"));
    }
  }
}

function keep(event) {
  const { key, code, shiftKey } = event;
  const isBrowsers = event.ctrlKey || event.metaKey || event.altKey || /^(Tab|F\d+|Page.*)$/.test(key);
  if (!holds || !event.isTrusted || isBrowsers) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  if (!event.repeat) waiting.push({ key, code, shiftKey });
}
document.addEventListener("keydown", keep, true);
