// What Browser keeps between visits. It reads this once, as it starts.

export const read = (key, otherwise) => JSON.parse(localStorage.getItem(`neo4j.${key}`)) ?? otherwise;

export const write = (key, value) => localStorage.setItem(`neo4j.${key}`, JSON.stringify(value));
