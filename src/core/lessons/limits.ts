/** Characters in each part of a new lesson. */
export const MAX_LENGTHS = { title: 300, context: 20_000, rule: 2000 };
