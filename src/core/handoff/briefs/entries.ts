/** The list entries that the composer writes and reads: key files and decisions. */
import type { Language } from '../../base/config';
import { oneLine } from '../../base/text';
import { keyPathsIn } from '../key-paths';
import { scanBody } from './body';
import { isFilled } from './completeness';
import { TEMPLATES, type Kind, type SectionId } from './templates';

const DECISION_LABELS: Record<Language, readonly [decision: string, why: string]> = {
  en: ['Decision', 'Why'],
  zh: ['决策', '理由'],
  ko: ['결정', '이유'],
};

export function decisionEntry(choice: string, why: string, language: Language): string {
  const [decision, reason] = DECISION_LABELS[language];
  return `- **${decision}:** ${oneLine(choice)}${why.trim() && ` — **${reason}:** ${oneLine(why)}`}`;
}

export function isDecisionEntry(line: string): boolean {
  return Object.values(DECISION_LABELS).some(([decision]) => line.startsWith(`- **${decision}:**`));
}

/** A brief has no section for decisions: they stand with what was accomplished. */
export function decisionSection(kind: Kind): SectionId {
  return TEMPLATES[kind].sections.some(({ id }) => id === 'decisions') ? 'decisions' : 'done';
}

function fileEntry(path: string): string {
  const name = path.replace(/\p{Cc}/gu, '\ufffd');
  const longestRun = (name.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  const marks = '`'.repeat(longestRun + 1);
  return longestRun > 0 ? `- ${marks} ${name} ${marks}` : `- \`${name}\``;
}

export function isNone(body: string): boolean {
  return !body.trim().includes('\n') && isFilled(body, 'answer') && !isFilled(body);
}

/** Adds `entries` below `body`, in the place of a lone "None". */
export function withEntries(body: string, entries: readonly string[]): string {
  if (entries.length === 0) return body;
  const kept = isNone(body) ? '' : body.trimEnd();
  return [...(kept ? [kept] : []), ...entries].join('\n');
}

/** Adds those of `paths` that `body` does not list yet. */
export function withFiles(body: string, paths: readonly string[]): string {
  const listed = new Set(keyPathsIn(scanBody(body)).map(({ path }) => path));
  const entries = [...new Set(paths)].filter((path) => !listed.has(path)).map(fileEntry);
  return withEntries(
    body,
    entries.filter((entry) => !body.includes(entry)),
  );
}
