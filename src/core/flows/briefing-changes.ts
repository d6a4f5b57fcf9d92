/** A resumed session still has its briefing. It is told only what differs from that, by digests of what it was given. */
import { sha256 } from '../base/digest';
import type { BriefingPart, Fit, Fitted, Frame } from './briefing-fit';

const digestOf = (...texts: string[]): string => sha256(texts.join('\n')).slice(0, 8);

/** A digest is `part section item`. These stand where there is no part or no section. */
const [FRAME, HEADING] = ['frame', 'heading'];
const ofFrame = (line: string): string => `${FRAME} ${FRAME} ${digestOf(line)}`;
const ofHeading = ({ id, heading }: BriefingPart): string => `${id} ${HEADING} ${digestOf(heading)}`;
const partOf = (digest: string): string => digest.slice(0, digest.indexOf(' '));
const sectionOf = (digest: string): string => digest.slice(0, digest.lastIndexOf(' '));

interface Digested {
  digest: string;
  /** The item and all that is kept above it. */
  step: number[];
}

/** What stands above an item is part of its digest: under "Do not" it is another item than under "Do". */
function digested(
  { id, items, ranking, sections = [] }: BriefingPart,
  only?: ReadonlySet<number>,
): Digested[] {
  const steps = new Map(ranking?.map((step) => [Math.max(...step), step]));
  const starts = new Set(sections);
  const textOf = (index: number): string => items[index]?.trim() ?? '';
  let section = digestOf('');
  return items.flatMap((item, index) => {
    if (starts.has(index)) section = digestOf(item.trim());
    if (only && !only.has(index)) return [];
    const step = steps.get(index) ?? [index];
    return { digest: `${id} ${section} ${digestOf(...step.map(textOf))}`, step };
  });
}

export function digestsOf({ head, foot }: Frame, { parts }: Fit): string[] {
  return [
    ...[...head, ...foot].map(ofFrame),
    ...parts.flatMap((part) => [ofHeading(part), ...digested(part, part.kept).map(({ digest }) => digest)]),
  ];
}

export interface Changes {
  head: string[];
  parts: BriefingPart[];
  foot: string[];
}

export function changesSince(given: readonly string[], { head, foot }: Frame, { parts }: Fit): Changes {
  const known = new Set(given);
  const isNew = (line: string): boolean => !known.has(ofFrame(line));
  const ended = [...new Set(given.map(partOf))].filter(
    (id) => id !== FRAME && !parts.some((part) => part.id === id),
  );
  return {
    head: [...head.filter(isNew), ...ended.map((id) => `[Changed: the part "${id}" is empty now.]`)],
    parts: parts.flatMap((part) => changesIn(part, known)),
    foot: foot.some(isNew) ? foot : [],
  };
}

/** An addition comes alone. A digest cannot say what was taken out, so then its section comes again, or the whole part. */
function changesIn(part: Fitted, known: ReadonlySet<string>): BriefingPart[] {
  const earlier = [...known].filter((digest) => partOf(digest) === part.id);
  const isCut = part.kept.size < part.total;
  if (earlier.length === 0) return [only(part, digested(part, part.kept), part.total)];

  const present = new Set(digested(part).map(({ digest }) => digest));
  const lost = earlier.filter((digest) => !present.has(digest) && !sectionOf(digest).endsWith(HEADING));
  const [reduced, standing] = [new Set(lost.map(sectionOf)), new Set([...present].map(sectionOf))];
  const shown = digested(part, part.kept);
  const isWhole = part.sections ? [...reduced].some((section) => !standing.has(section)) : lost.length > 0;
  if (isWhole)
    return [{ ...only(part, shown, part.total), remarks: ['[Changed: this replaces the earlier part.]'] }];

  const added = shown.filter(({ digest }) => !known.has(digest));
  if (added.length + lost.length === 0 && known.has(ofHeading(part))) return [];
  const isReplaced = ({ digest }: Digested): boolean => reduced.has(sectionOf(digest));
  const [replaced, others] = [shown.filter(isReplaced), added.filter((each) => !isReplaced(each))];
  const told = (chosen: Digested[], remark: string): BriefingPart => ({
    ...only(part, chosen),
    remarks: [`[Changed: ${remark}${isCut ? ` ${part.fetch}` : ''}]`],
  });
  if (replaced.length + others.length === 0) return [told([], 'nothing is new in what fits here.')];
  return [
    ...(replaced.length > 0 ? [told(replaced, 'each innermost section here replaces the earlier one.')] : []),
    ...(others.length > 0 ? [told(others, 'this was added.')] : []),
  ];
}

/** The part with these items alone, which keep their order and their rank. */
function only(part: BriefingPart, chosen: readonly Digested[], total?: number): BriefingPart {
  const indexes = [...new Set(chosen.flatMap(({ step }) => step))].sort((a, b) => a - b);
  const places = new Map(indexes.map((index, at) => [index, at]));
  return {
    ...part,
    items: indexes.map((index) => part.items[index] ?? ''),
    ranking: part.ranking
      ?.filter((step) => step.every((index) => places.has(index)))
      .map((step) => step.map((index) => places.get(index) ?? 0)),
    total,
  };
}
