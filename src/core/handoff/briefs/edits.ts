/**
 * The revision of a draft: who made how many changes, in order. A bare count cannot tell a later copy from one that
 * went another way in another window.
 */
export type Edits = readonly { author: string; count: number }[];

export const editCount = (edits: Edits): number => edits.reduce((sum, { count }) => sum + count, 0);

export function withEdit(edits: Edits, author: string): Edits {
  const last = edits.at(-1);
  return last?.author === author
    ? [...edits.slice(0, -1), { author, count: last.count + 1 }]
    : [...edits, { author, count: 1 }];
}

/** Whether `later` is `earlier`, or grew out of it. */
export function includesEdits(later: Edits, earlier: Edits): boolean {
  return earlier.every(({ author, count }, index) => {
    const run = later[index];
    return (
      run?.author === author && (index === earlier.length - 1 ? run.count >= count : run.count === count)
    );
  });
}
