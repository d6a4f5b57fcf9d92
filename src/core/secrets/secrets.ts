import { HandoffError } from '../base/errors';
import { splitLines } from '../base/text';
import { lint } from './lint';
import { matchSecretShapes, type SecretRange } from './patterns';

export interface Secret {
  /** 1-based. */
  line: number;
  kind: string;
}

function secretRanges(text: string): SecretRange[] {
  return [...matchSecretShapes(text), ...lint(text)].sort((a, b) => a.start - b.start);
}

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

/** Stops a permanent write of `text`, naming the lines. `name` is its file, or says what the text is. */
export function refuseSecrets(text: string, name: string): void {
  const secrets = findSecrets(text);
  const [first] = secrets;
  if (!first) return;
  const places = secrets.slice(0, 5).map(({ line, kind }) => `line ${line} (${kind})`);
  throw new HandoffError(
    'secret',
    `${name} holds a likely secret on ${places.join(', ')}${secrets.length > 5 ? ' and more' : ''}.`,
    'Nothing was changed. Remove it, or pass --allow-secrets if it is harmless.',
    { path: name, line: first.line },
  );
}
