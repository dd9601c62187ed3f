// Finding a name with no database, in the order that the commands would.

/** As common/search_keys.py. */
export function searchKey(name) {
  const bare = name.toUpperCase().toLowerCase().replaceAll("ς", "σ").normalize("NFKD").replace(/[\u0300-\u036f]/g, "");
  return (bare.match(/[\p{L}\p{N}]+/gu) ?? []).join(" ").replace(/^the /, "");
}

/** Those who bear the whole name, the best known by it first; then those with a name that has a word beginning so. */
export function findIn(index, text) {
  const key = searchKey(text);
  const forms = /\p{L}['’]s$/u.test(text.trim()) ? [key, key.slice(0, -2)] : [key];
  // Chinese has no spaces to begin a word at.
  const begun = key < "⺀" ? ` ${key}` : key;
  const standing = ({ fits, mentions }) => {
    const form = forms.findIndex(own => Object.hasOwn(fits, own));
    if (form >= 0) return [form, fits[forms[form]]];
    return Object.keys(fits).some(own => ` ${own}`.includes(begun)) && [forms.length, mentions ?? 0];
  };
  const found = index.map(row => [row, standing(row)]).filter(([, own]) => key && own);
  return found.sort(([, a], [, b]) => a[0] - b[0] || b[1] - a[1]).map(([row]) => row);
}
