import { toHandoffError } from './errors';
import { say, word, type Phrase, type Voice } from './phrase';

/** A cause with its remedy, and both in English as `message`. */
export interface Told extends Phrase {
  remedy?: Phrase;
  message: string;
}

export type ToldAt = Told & { line: number };

export function told({ id, template, values }: Phrase, remedy?: Phrase): Told {
  const parts = { id, template, values, ...(remedy && { remedy }) };
  return { ...parts, message: wordTold(parts) };
}

export function wordTold(parts: Omit<Told, 'message'>, voice?: Voice): string {
  return parts.remedy ? `${word(parts, voice)} ${word(parts.remedy, voice)}` : word(parts, voice);
}

export const causeOf = ({ id, template, values }: Phrase): Phrase => ({ id, template, values });

/** A cause and its remedy as one phrase, to stand inside another. */
export function withRemedy(said: Told): Phrase {
  const [cause, remedy] = [causeOf(said), said.remedy];
  return remedy ? say('cause-and-remedy', '{cause} {remedy}', { cause, remedy }) : cause;
}

/** Something odd in a user's file. Only errors make `check` fail. */
export interface Finding extends Told {
  severity: 'error' | 'warning' | 'info';
  /** Stable and kebab-case: scripts and quick fixes go by it. */
  code: string;
  /** As `displayPath` gives it. */
  path: string;
  /** 1-based. */
  line: number;
  /** True when `check --fix` repairs it. */
  fixable?: boolean;
  /** What a remedy acts on, such as an anchor or a file name. */
  subject?: string;
}

/** One file that cannot be read is one problem, and hides nothing else. */
export function unreadable(path: string, error: unknown): Finding {
  const { code, reason, location } = toHandoffError(error, path);
  return {
    severity: 'error',
    code: code === 'too-large' ? 'file-too-large' : 'file-unreadable',
    path,
    line: location?.line ?? 1,
    ...told(reason),
  };
}

const MOST_ALIKE = 3;

/** The first few of many findings of one kind in one file. A long list of the same remark is not acted on. */
export function firstFew(alike: readonly Finding[]): Finding[] {
  const more = alike.length - MOST_ALIKE;
  return alike.slice(0, MOST_ALIKE).map((each, at) => {
    if (more <= 0 || at < MOST_ALIKE - 1) return each;
    const [first, remedy] = [causeOf(each), each.remedy];
    return {
      ...each,
      ...told(say('more-alike', '{first} {more} more like it follow.', { first, more }), remedy),
    };
  });
}
