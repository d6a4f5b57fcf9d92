/** The list entries that the composer writes and reads: key files and decisions. */
import type { Language } from '../../base/config';
import { oneLine } from '../../base/text';
import { links } from '../../markdown/inline';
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

/** A brief has no section for decisions: they stand with what was accomplished. */
export function decisionSection(kind: Kind): SectionId {
  return TEMPLATES[kind].sections.some(({ id }) => id === 'decisions') ? 'decisions' : 'done';
}

export function fileEntry(path: string): string {
  const name = path.replace(/\p{Cc}/gu, '\ufffd');
  const longestRun = (name.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  const marks = '`'.repeat(longestRun + 1);
  return longestRun > 0 ? `- ${marks} ${name} ${marks}` : `- \`${name}\``;
}

/** Adds `entries` below `body`, in the place of a lone "None". */
export function withEntries(body: string, entries: readonly string[]): string {
  if (entries.length === 0) return body;
  const isNone = !body.trim().includes('\n') && isFilled(body, 'answer') && !isFilled(body);
  const kept = isNone ? '' : body.trimEnd();
  return [...(kept ? [kept] : []), ...entries].join('\n');
}

const LOOKS_LIKE_PATH = /[/\\]|\.[a-z][a-z\d]{0,9}(?::\d|#L\d|$)/i;

function pathOn(text: string, isListed: boolean): string | undefined {
  const start = text.slice(0, 1000).replace(/^[|*\s]+/, '');
  const quoted = /^(`+) ?(.+?) ?\1(?!`)/.exec(start)?.[2];
  if (quoted) return isListed || LOOKS_LIKE_PATH.test(quoted) ? quoted : undefined;
  const candidates = [
    links(start)[0]?.target.replaceAll('%20', ' '),
    /^[^\s*|,，：（(—]+/.exec(start)?.[0].replace(/[:.;]$/, ''),
    /`([^`\s]+)`/.exec(start)?.[1],
  ];
  return candidates.find((candidate) => candidate && LOOKS_LIKE_PATH.test(candidate));
}

/** The path that each line of a key files section names, with its 1-based line there. Not addresses, not globs. */
export function listedFiles(body: string): { path: string; line: number }[] {
  return scanBody(body).flatMap(({ kind, text, number, indent }) => {
    if (kind !== 'item' && kind !== 'text' && kind !== 'table') return [];
    const path = pathOn(text, kind === 'item' && indent < 2)?.replace(
      /(?::\d+(?:[-:]\d+)?|#L\d+(?:-L?\d+)?)$/,
      '',
    );
    return path && !/^[a-z]{2,20}:\/\/|[*?<]/i.test(path) ? [{ path, line: number }] : [];
  });
}
