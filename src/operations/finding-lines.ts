import { wordTold, type Finding } from '../core/base/finding';
import type { Voice } from '../core/base/phrase';

/** One line for each finding, in the form that editors and terminals make into a link. */
export function findingLines(findings: readonly Finding[], voice: Voice): string[] {
  return findings.map((each) => `${each.path}:${each.line}: ${each.severity}: ${wordTold(each, voice)}`);
}
