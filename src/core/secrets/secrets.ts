import { HandoffError } from '../base/errors';
import { splitLines } from '../base/text';
import { hasStandInPassword, matchSecretShapes, type SecretRange } from './patterns';

export interface Secret {
  /** 1-based. */
  line: number;
  kind: string;
}

/** Some of secretlint's patterns slow down sharply on long input, so it sees the text in overlapping windows. */
const WINDOW = 16_384;
const OVERLAP = 4_096;

async function lint(text: string): Promise<SecretRange[]> {
  const [{ lintSource }, { creator }] = await Promise.all([
    import('@secretlint/core'),
    import('@secretlint/secretlint-rule-preset-recommend'),
  ]);
  const config = { rules: [{ id: creator.meta.id, rule: creator }] };
  const ranges: SecretRange[] = [];
  for (let offset = 0; offset === 0 || offset + OVERLAP < text.length; offset += WINDOW - OVERLAP) {
    const content = text.slice(offset, offset + WINDOW);
    const source = { content, filePath: 'text.md', ext: '.md', contentType: 'text' } as const;
    const { messages } = await lintSource({ source, options: { config, noPhysicFilePath: true } });
    for (const { range, ruleId } of messages) {
      if (hasStandInPassword(content.slice(range[0], range[1]))) continue;
      const kind = `${ruleId.replace('@secretlint/secretlint-rule-', '')} credential`;
      ranges.push({ start: offset + range[0], end: offset + range[1], kind });
    }
  }
  return ranges;
}

async function secretRanges(text: string): Promise<SecretRange[]> {
  return [...matchSecretShapes(text), ...(await lint(text))].sort((a, b) => a.start - b.start);
}

/** Likely secrets, one for each line that has any. */
export async function findSecrets(text: string): Promise<Secret[]> {
  const secrets: Secret[] = [];
  let [line, counted] = [1, 0];
  for (const { start, kind } of await secretRanges(text)) {
    line += splitLines(`${text.slice(counted, start)}.`).length - 1;
    counted = start;
    if (secrets.at(-1)?.line !== line) secrets.push({ line, kind });
  }
  return secrets;
}

export const maskSecrets = (text: string): Promise<string> => mask(text, () => '');

/** Keeps the line breaks inside a secret, so that every line keeps its number. */
export const maskSecretsInPlace = (text: string): Promise<string> =>
  mask(text, (secret) => secret.replace(/[^\r\n]+/g, ''));

async function mask(text: string, keptOf: (secret: string) => string): Promise<string> {
  let [masked, copied] = ['', 0];
  for (const { start, end } of await secretRanges(text)) {
    if (start >= copied) masked += `${text.slice(copied, start)}[secret]`;
    masked += keptOf(text.slice(Math.max(start, copied), end));
    copied = Math.max(copied, end);
  }
  return masked + text.slice(copied);
}

/** Stops a permanent write of `text`, naming the lines. `name` is its file, or says what the text is. */
export async function refuseSecrets(text: string, name: string): Promise<void> {
  const secrets = await findSecrets(text);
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
