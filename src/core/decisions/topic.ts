/** When two decisions are about the same thing, and when they say the same. */
import { fold } from '../base/text';

/**
 * Spaces, punctuation of any script, and Markdown's marks. Signs that name something stay: the `+` of `C++`, `&`,
 * `%`, `@`, `=`, `<`, `>` and the `!` of `!=`. Spelled out, since a property class is slow to compile.
 */
const SEPARATORS =
  /(?:[\s"'()*,\-./:;?[\\\]^_`{|}~\xa1\xab\xad\xb7\xbb\xbf\u060c\u061f\u0964\u2000-\u206f\u3001-\u3003\u3008-\u3011\u3014-\u301f\u30fb]|\ufe0f|!(?!=)|(?<![a-z])#|(?<=[a-z]{2})#(?=\d))+/g;

/**
 * Equal for `Auth (web)` and `auth-web`, and for `认证（网页）` and `认证 网页`. `C`, `C#` and `C++` stay apart, and so do
 * `v1.2` and `v12`.
 */
export function topicKey(topic: string): string {
  const folded = fold(topic)
    .replaceAll('♯', '#')
    .replace(/(?<=\d),(?=\d{3}(?!\d))/g, '');
  const partsNumbers = (run: string, at: number): boolean =>
    /^\d\d$/.test(folded.charAt(at - 1) + folded.charAt(at + run.length));
  return (
    folded.replace(SEPARATORS, (run: string, at: number) => (partsNumbers(run, at) ? '.' : '')) || folded
  );
}

export function decisionOn<Decision extends { topic: string }>(
  decisions: readonly Decision[],
  topic: string,
): Decision | undefined {
  const key = topicKey(topic);
  return decisions.find((each) => topicKey(each.topic) === key);
}

export function isSameChoice(a: string, b: string): boolean {
  const key = (choice: string): string => fold(choice).replace(/`|[.。]$/g, '');
  return key(a) === key(b);
}
