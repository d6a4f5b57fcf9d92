/** Tells a note on where the work stands from a page that only has such a name, as the manual of a feature may. */
import { holds } from '../lexicon/match';
import type { Role } from '../lexicon/roles';
import type { Block } from '../markdown/blocks';
import { parseMarkdown } from '../markdown/parse';
import { abridged } from './abridged';
import { readHandoff } from './document';
import { historyOf } from './history';
import { NEXT_RULES } from './next-rules';

export function isHandoff(text: string): boolean {
  const markdown = parseMarkdown(abridged(text).text);
  const { steps, sources, fields, blockers } = readHandoff(markdown);
  if (fields.next_action ?? fields.archive_anchor) return true;
  const keys = markdown.all.flatMap(({ kind, key, label, head, isFirstSection }) => {
    if (kind === 'section') return isFirstSection && head.level === 1 ? [] : key;
    return kind === 'paragraph' && label ? label.key : [];
  });
  const has = (role: Role): boolean => keys.some((key) => holds(role, key));
  // A manual ends with "Next steps" too, but those are things to read.
  const isReading = steps.filter(
    ({ line, text }) => holds('reading', text) || /\]\(/.test(markdown.lines[line - 1]?.text ?? ''),
  );
  const hasSteps =
    steps.length > isReading.length * 2 &&
    !NEXT_RULES.some(({ name, guess }) => guess && name === sources.nextAction?.rule);
  const isBlank = ({ label, children }: Block): boolean =>
    label?.form === 'colon' && label.value === '' && children.length === 0;
  // A form that nobody has filled in.
  if (
    steps.length === 0 &&
    markdown.all.filter((block) => block.kind === 'item' && isBlank(block)).length > 2
  )
    return false;
  const signs = [
    hasSteps,
    hasSteps && !has('manual'),
    sources.updated !== null,
    sources.branch !== null,
    has('done'),
    has('status'),
    blockers.length > 0,
    markdown.lines.some(({ checked }) => checked !== undefined),
    historyOf(markdown).parts.some(({ isEntry }) => isEntry),
  ];
  return signs.filter(Boolean).length >= (has('manual') ? 3 : 2);
}
