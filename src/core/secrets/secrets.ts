import { HandoffError } from '../base/errors';
import { listed, say, step, type Phrase } from '../base/phrase';
import { splitLines } from '../base/text';
import { lint } from './lint';
import { matchSecretShapes, type SecretRange } from './patterns';

export interface Secret {
  /** 1-based. */
  line: number;
  kind: string;
}

const MOST_NAMED = 5;

function secretRanges(text: string): SecretRange[] {
  return [...matchSecretShapes(text), ...lint(text)].sort((a, b) => a.start - b.start);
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

export const maskSecrets = (text: string): string => mask(text, () => '');

/** Keeps the line breaks inside a secret, so that every line keeps its number. */
export const maskSecretsInPlace = (text: string): string =>
  mask(text, (secret) => secret.replace(/[^\r\n]+/g, ''));

function mask(text: string, keptOf: (secret: string) => string): string {
  let [masked, copied] = ['', 0];
  for (const { start, end } of secretRanges(text)) {
    if (start >= copied) masked += `${text.slice(copied, start)}[secret]`;
    masked += keptOf(text.slice(Math.max(start, copied), end));
    copied = Math.max(copied, end);
  }
  return masked + text.slice(copied);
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
