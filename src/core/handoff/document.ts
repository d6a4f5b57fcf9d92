import { fold } from '../base/text';
import { findDate } from '../markdown/dates';
import { labelKey, labelled, plainText } from '../markdown/inline';
import { sections, type Section } from '../markdown/outline';
import { isProse, scan, type Line } from '../markdown/scan';
import { blockersIn } from './blockers';
import { headerFields, type Field, type FieldName } from './header';
import { partsOf, pastLines, standingSections } from './history';
import { keyPathsIn, type KeyPath } from './key-paths';
import { nextSteps } from './next-steps';
import { statedBranch } from './stated-branch';
import { loggedDate, statedDate } from './stated-date';
import { stepsIn, type Step } from './steps';
import { isHeadingOf } from './template';
import { BLOCKER_HEADING, GOAL_HEADING, KEY_PATH_HEADING, NOTHING, YAML_BLOCK } from './vocabulary';

/** What a handoff says, in whatever shape it was written. */
export interface HandoffDocument {
  title: string | null;
  /** The date it states for itself: ISO 8601, as precise as it was written. */
  updated: string | null;
  /** The first unfinished step. */
  nextAction: string | null;
  nextActionLine: number | null;
  steps: Step[];
  blockers: Step[];
  keyPaths: KeyPath[];
  /** The branch and commit that it says it was written on. */
  branch: string | null;
  commit: string | null;
  fields: Partial<Record<FieldName, Field>>;
  lineCount: number;
  /** Where the text could be read in more than one way. */
  doubts: { line: number; message: string }[];
}

export const parseHandoff = (text: string): HandoffDocument => parseLines(scan(text));

export function parseLines(lines: readonly Line[]): HandoffDocument {
  const outline = sections(lines);
  const fields = headerFields(lines);
  const parts = partsOf(lines, outline);
  const past = pastLines(parts);
  const present = lines.filter(({ number }) => !past.has(number));
  const fieldDate = fields.updated_at && findDate(fields.updated_at.value);
  const ownDate = fieldDate ? { ...fieldDate, line: fields.updated_at?.line ?? 1 } : statedDate(lines);
  const date = fieldDate ? ownDate : (loggedDate(lines, parts, ownDate) ?? ownDate);
  const { steps: listed, doubt } = nextSteps(lines, outline, parts, ownDate?.iso ?? '');
  const steps = withAddedSteps(listed, outline);
  const stated = statedNextAction(fields.next_action, lines);
  const next = stated ?? steps.find(({ done }) => !done);
  const standing = standingSections(outline, past);

  const doubts = doubt && !stated ? [doubt] : [];
  if (date?.iso === null) {
    doubts.push({
      line: date.line,
      message: `"${date.text}" could be day/month or month/day. Write it as YYYY-MM-DD.`,
    });
  }
  const conflict = lines.find(({ raw, kind }) => kind !== 'code' && raw.startsWith('<<<<<<< '));
  if (conflict) {
    doubts.push({
      line: conflict.number,
      message: 'This looks like an unresolved merge conflict, so what is shown may come from either side.',
    });
  }
  return {
    title: outline[0] ? plainText(outline[0].heading.text.slice(0, 500)) : null,
    updated: date?.iso ?? null,
    nextAction: next?.text ?? null,
    nextActionLine: next?.line ?? null,
    steps,
    blockers: blockersIn(bodiesUnder(standing, BLOCKER_HEADING), present),
    keyPaths: keyPathsIn(bodiesUnder(standing, KEY_PATH_HEADING).flat()),
    ...statedHead(fields.git_head, present),
    fields,
    lineCount: lines.length,
    doubts,
  };
}

function withAddedSteps(steps: Step[], outline: readonly Section[]): Step[] {
  const added = outline.flatMap(({ heading, body }) =>
    isHeadingOf('alsoOpen', heading) ? stepsIn(body) : [],
  );
  const lines = new Set(added.map(({ line }) => line));
  return [...steps.filter(({ line }) => !lines.has(line)), ...added];
}

/** The goal as it is written, without the template's hint: a section of that name, or a labelled line. */
export function goalOf(text: string): string {
  const lines = scan(text);
  const [body] = bodiesUnder(sections(lines), GOAL_HEADING);
  const end = body?.findIndex(({ kind }) => kind === 'heading') ?? -1;
  const written = body
    ?.slice(0, end < 0 ? undefined : end)
    .filter((line) => isProse(line) && line.checked === undefined);
  const label = lines
    .filter(isProse)
    .map((line) => labelled(line.text))
    .find((each) => GOAL_HEADING.test(each?.key ?? ''));
  return written?.map(({ raw }) => raw).join('\n') || (label?.value ?? '');
}

/** The bodies of the outermost sections whose heading matches. The title is no section. */
export function bodiesUnder(outline: readonly Section[], pattern: RegExp): Line[][] {
  let coveredUntil = 0;
  return outline.flatMap(({ heading, body }, position) => {
    const isTitle = position === 0 && heading.level === 1;
    if (isTitle || heading.number <= coveredUntil || !pattern.test(labelKey(heading.text))) return [];
    coveredUntil = heading.number + body.length;
    return [body];
  });
}

/** The `next_action` field, unless it is blank or names an item that has since been ticked. */
function statedNextAction(
  field: Field | undefined,
  lines: readonly Line[],
): { text: string; line: number } | undefined {
  const text = plainText(field?.value.slice(0, 20_000) ?? '');
  if (!field || NOTHING.test(text) || YAML_BLOCK.test(text) || isTicked(text, lines)) return undefined;
  return { text, line: field.line };
}

/** True when a ticked item says `action`, perhaps with its evidence after it. */
export function isTicked(action: string, lines: readonly Line[]): boolean {
  const wanted = fold(plainText(action)).replace(/[.。]$/, '');
  const says = ({ text }: Line): boolean => {
    const item = fold(plainText(text.slice(0, 2000)));
    return item.startsWith(wanted) && /^(?:$|[.。]$| ?[—–(:;]| - )/.test(item.slice(wanted.length));
  };
  return wanted !== '' && lines.some((line) => line.checked === true && says(line));
}

function statedHead(
  field: Field | undefined,
  lines: readonly Line[],
): Pick<HandoffDocument, 'branch' | 'commit'> {
  if (field) {
    const [, branch = null, commit = null] = /^(\S+)(?: @ ([0-9a-f]{7,64}))?$/.exec(field.value) ?? [];
    return { branch: branch === 'HEAD' ? null : branch, commit };
  }
  return { branch: statedBranch(lines), commit: null };
}
