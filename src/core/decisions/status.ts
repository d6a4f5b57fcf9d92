/** Whether a record says that it holds. */
import { anyOf, holds, opens, pattern, without } from '../lexicon/match';
import { labelKey } from '../markdown/inline';

/** `off` is proposed, turned down or replaced. Undefined: it does not say. */
export type Verdict = 'accepted' | 'off' | undefined;

const ALONE = pattern(
  () =>
    `^(?:(?<accepted>${anyOf('accepted')})|(?<withdrawn>${anyOf('withdrawn')})|${anyOf('proposed')})(?: \\d.*| ?${anyOf('statusTail')})?$`,
);

/** The first clause decides. After an acceptance the rest is commentary, unless a whole clause withdraws it. */
export function verdictOfStatus(status: string): Verdict {
  if (holds('partly', labelKey(status)) && holds('withdrawn', labelKey(status))) return undefined;
  const [first = '', ...rest] = status
    .slice(0, 500)
    .replace(/~~[^~]*~~/g, '')
    .split(/[,;.，；。(（|—–→]|-?> | - /)
    .map(labelKey)
    .filter(Boolean);
  // Other words before it may well deny it: "never accepted", "to be approved".
  const isAccepted =
    opens('accepted', first.replace(/^[\d ]+/, '')) &&
    !holds('notYet', first) &&
    !/^[^,;(]*[?？]/.test(status);
  const isOff = !opens('accepted', first) && (holds('withdrawn', first) || holds('proposed', first));
  return rest.reduce<Verdict>(
    (verdict, clause) => {
      const { accepted, withdrawn } = ALONE().exec(without('since', clause))?.groups ?? {};
      return withdrawn ? 'off' : accepted && !holds('withdrawn', first) ? 'accepted' : verdict;
    },
    isOff ? 'off' : isAccepted ? 'accepted' : undefined,
  );
}

/** `Rejected`, `DB (superseded)`, `DB — ACCEPTED` or `~~DB~~`, as against a topic such as "Deprecated endpoints". */
export function verdictOfTitle(title: string): Verdict {
  const pieces = title.slice(0, 500).split(/[()[\]（）【】:：]| [—–-] /);
  const verdicts = pieces.map((words) => ALONE().exec(labelKey(words))?.groups).filter((each) => !!each);
  if (isStruckOut(title) || verdicts.some(({ accepted }) => !accepted)) return 'off';
  return verdicts.length > 0 ? 'accepted' : undefined;
}

export const isStruckOut = (text: string): boolean => /^~~[^~]+~~(?: ?[(（][^()（）]*[)）])?$/.test(text);
