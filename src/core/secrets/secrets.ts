import { HandoffError } from '../base/errors';
import { listed, say, step, type Phrase } from '../base/phrase';
import { splitLines } from '../base/text';
import { findBehindEscapes } from './escaped';
import { lint } from './lint';
import { matchSecretShapes, type SecretRange } from './patterns';

export interface Secret {
  /** 1-based. */
  line: number;
  kind: string;
}

export const MASK = '[secret]';
const MOST_NAMED = 5;

const plainRanges = (text: string): SecretRange[] => [...matchSecretShapes(text), ...lint(text)];

function secretRanges(text: string): SecretRange[] {
  return [...plainRanges(text), ...findBehindEscapes(text, plainRanges)].sort((a, b) => a.start - b.start);
}

export const holdsSecret = (text: string): boolean => secretRanges(text).length > 0;

/** Likely secrets, one for each line that has any. */
export function findSecrets(text: string): Secret[] {
  const secrets: Secret[] = [];
  let [line, counted] = [1, 0];
  for (const { start, kind } of secretRanges(text)) {
    line += splitLines(`${text.slice(counted, start)}.`).length - 1;
    counted = start;
    if (secrets.at(-1)?.line !== line) secrets.push({ line, kind });
  }
  return secrets;
}

export const maskSecrets = (text: string): string => maskWith(text, () => MASK);

/** Keeps the line breaks inside a secret, so that every line keeps its number. */
export const maskSecretsInPlace = (text: string): string =>
  maskWith(text, (secret) => MASK + secret.replace(/[^\r\n]+/g, ''));

/** Goes through `text` in order, and replaces each secret and each stretch between them. */
export function maskWith(
  text: string,
  forSecret: (secret: string) => string,
  forPlain = (plain: string): string => plain,
): string {
  const joined: SecretRange[] = [];
  for (const range of secretRanges(text)) {
    const last = joined.at(-1);
    if (last && range.start < last.end) last.end = Math.max(last.end, range.end);
    else joined.push(range);
  }
  let [masked, copied] = ['', 0];
  for (const { start, end } of joined) {
    masked += forPlain(text.slice(copied, start)) + forSecret(text.slice(start, end));
    copied = end;
  }
  return masked + forPlain(text.slice(copied));
}

/** Stops a write of `text`, naming the lines. `source` is the path of its file, or says what the text is. */
export function refuseSecrets(text: string, source: string | Phrase, mayBeAllowed = true): void {
  const secrets = findSecrets(text);
  const [first] = secrets;
  if (!first) return;
  const shown = secrets
    .slice(0, MOST_NAMED)
    .map((secret) => say('secret-line', 'line {line} ({kind})', secret));
  const places = listed(secrets.length > MOST_NAMED ? [...shown, '…'] : shown);
  throw new HandoffError(
    'secret',
    say('holds-secret', '{source} holds a likely secret on {places}.', { source, places }),
    mayBeAllowed
      ? say('remove-or-allow-secret', 'Nothing was changed. Remove it, or use {allow} if it is harmless.', {
          allow: step('--allow-secrets'),
        })
      : say('remove-secret', 'Nothing was changed. Remove it.'),
    typeof source === 'string' ? { path: source, line: first.line } : undefined,
  );
}
