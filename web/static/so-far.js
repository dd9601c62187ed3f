// "Only what I have read": how far the reader has come, while the book is on show.

let place = null;

export const isSoFar = () => JSON.parse(localStorage.getItem("so-far")) ?? false;
export const setReadUpTo = next => (place = next);
/** The `book` and the offset `until`, or null if all may be told. */
export const readUpTo = () => (isSoFar() ? place : null);
