import type { Finding } from '../core/base/finding';

/** One line for each finding, in the form that editors and terminals make into a link. */
export function findingLines(findings: readonly Finding[]): string[] {
  return findings.map(({ severity, path, line, message }) => `${path}:${line}: ${severity}: ${message}`);
}
