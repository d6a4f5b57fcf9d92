import { maskSecretsInPlace } from './secrets';

/** The one kind of secret that runs over many lines. */
const KEY_BLOCK = 'PRIVATE KEY';

/** Masks near-copies of one text, and leaves every line in its place. A line that they share is looked at once. */
export function maskVersions(texts: readonly string[]): string[] {
  const versions: string[][] = [];
  for (const text of texts)
    versions.push((text.includes(KEY_BLOCK) ? maskSecretsInPlace(text) : text).split('\n'));
  const lines = [...new Set(versions.flat())].filter((line) => !line.includes(KEY_BLOCK));
  const masked = lines.length > 0 ? maskSecretsInPlace(lines.join('\n')).split('\n') : [];
  const changed = new Map(lines.flatMap((line, at) => (masked[at] === line ? [] : [[line, masked[at]]])));
  return versions.map((own) => own.map((line) => changed.get(line) ?? line).join('\n'));
}
