/** Characters in each part of a new decision. */
export const MAX_LENGTHS = { topic: 200, choice: 2000, why: 4000, author: 100 };
