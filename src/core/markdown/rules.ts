/** A reader is an ordered list of rules, and the first that applies decides. */

export interface Rule {
  name: string;
  /** A whole file that this rule is there for. A test reads each one, and expects this rule to be named. */
  example: string;
}

/** Where a value was read, and how. */
export interface Source {
  rule: string;
  line: number;
  /** The file does not say so in as many words. */
  guessed: boolean;
}

/** What the first rule that gives anything gives. */
export function firstOf<Kind extends Rule, Value>(
  rules: readonly Kind[],
  apply: (rule: Kind) => Value | undefined,
): { rule: Kind; value: Value } | undefined {
  for (const rule of rules) {
    const value = apply(rule);
    if (value !== undefined) return { rule, value };
  }
  return undefined;
}
