// Talking to castgraph, and knowing when the corpus has changed.

import { fill, h } from "./dom.js";

// The key comes once, after "#". Storage is this address's and port's alone, so a second tab has it too.
function takeKey() {
  if (location.hash.length < 2) return;
  localStorage.setItem("key", location.hash.slice(1));
  history.replaceState(history.state, "", location.pathname + location.search);
}
takeKey();
addEventListener("hashchange", () => (takeKey(), location.reload()));

/** The corpus on show, the revision of it that the page has seen, and all corpora. */
export const state = { corpus: null, revision: null, corpora: [], saving: 0, onchange: async () => {} };

async function call(name, body) {
  const headers = { Authorization: `Bearer ${localStorage.getItem("key")}`, "Content-Type": "application/json" };
  const response = await fetch(`/api/${name}`, { method: "POST", headers, body: JSON.stringify(body) }).catch(() => {
    throw new Error("castgraph is not running. Start it again with `castgraph read`.");
  });
  if (response.status === 413) throw new Error("That is too long for castgraph: shorten it.");
  const answer = await response.json().catch(() => ({ error: "castgraph failed. Its terminal says why." }));
  if (!response.ok) throw new Error(answer.error);
  return answer;
}

export const ask = (name, parameters = {}) => call(name, { corpus: state.corpus, ...parameters });

/** Choose a corpus, by default the last loaded. */
export async function open(corpus) {
  if (state.corpus && state.corpus === (corpus ?? state.corpus)) return;
  state.corpora = await call("corpora", {});
  state.corpus = corpus ?? state.corpora[0]?.corpus;
  state.revision = state.corpora.find(own => own.corpus === state.corpus)?.revision;
}

let fading;

export function tell(words, action, tone = "", isLasting = false) {
  const notice = document.getElementById("notice");
  fill(notice, h("div", { class: tone }, h("span", words), action));
  clearTimeout(fading);
  if (!isLasting) fading = setTimeout(() => fill(notice), 9000);
}

/** Another tab, or a command, may correct or load at any time. */
export function watch() {
  const look = async () => {
    const seen = state.revision;
    if (!document.hidden && !state.saving && state.corpus) {
      const corpora = await call("corpora", { start: false }).catch(() => []);
      const revision = corpora.find(own => own.corpus === state.corpus)?.revision;
      if (revision && revision !== seen && seen === state.revision && !state.saving) {
        Object.assign(state, { revision, corpora });
        await state.onchange();
      }
    }
    setTimeout(look, 1000);
  };
  look();
}
