// Put the shipped queries among Browser's favourites, keeping the user's own, then open Browser.
const FOLDER = "castgraph";

function store(key, ours) {
  const theirs = JSON.parse(localStorage.getItem(key) ?? "[]").filter(({ id }) => !id?.startsWith(FOLDER));
  localStorage.setItem(key, JSON.stringify([...theirs, ...ours]));
}

const queries = await (await fetch("favourites.json")).json();
store("neo4j.folders", [{ id: FOLDER, name: FOLDER }]);
store(
  "neo4j.documents",
  Object.entries(queries).map(([name, content]) => ({ id: `${FOLDER}-${name}`, folder: FOLDER, content })),
);
location.replace(`../${location.search}`);
