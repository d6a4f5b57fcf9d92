/** What this checkout has learnt about its handoff's texts. It tells a tick from a rewrite where git cannot. */
import type { Context } from '../base/context';
import { sha256 } from '../base/digest';
import { displayPath } from '../base/paths';
import { statementsOf } from '../handoff/document';
import { readHeader, type Header } from '../handoff/header';
import { wordingDigest } from '../handoff/wording';
import { checkoutStatePath } from '../project/state';
import { quietly, readKept, writeKept } from '../store/kept';
import { ledgerLayout } from './layout';
import { presentOrigin, type Origin } from './stamps';

export interface KnownText {
  key: string;
  origin: Origin;
  /** What the text itself said, whether or not that held. */
  stated: { updated: string | null; branch: string | null };
  /** The commit that was checked out when it was last seen. */
  seenAt: string | null;
  /** Its key paths that have been seen to exist. */
  paths: string[];
}

const MAX_TEXTS = 50;

/** Equal for two texts with the same words and stamps. */
export function keyOf(text: string, header: Header = readHeader(text), digest = wordingDigest(text)): string {
  return [digest, header.updated_at?.value, header.git_head?.value].join(' ');
}

const pathOf = (context: Context): ReturnType<typeof checkoutStatePath> =>
  checkoutStatePath(
    context,
    `origins/${sha256(displayPath(context.root, ledgerLayout(context).handoff)).slice(0, 12)}.json`,
  );

function isKnownText(value: unknown): value is KnownText {
  const { origin, stated, paths } = (value ?? {}) as Partial<KnownText>;
  return Number.isFinite(origin?.time) && Boolean(stated) && Array.isArray(paths);
}

/** The one that was seen last comes first. */
export function knownTexts(context: Context): KnownText[] {
  const texts = quietly(() => readKept(pathOf(context)))?.texts;
  return Array.isArray(texts) ? texts.filter(isKnownText) : [];
}

export function noteText(context: Context, text: KnownText, known = knownTexts(context)): void {
  if (!context.trusted || JSON.stringify(known[0]) === JSON.stringify(text)) return;
  // Only the latest one's paths are asked for.
  const others = known.filter(({ key }) => key !== text.key).map((each) => ({ ...each, paths: [] }));
  writeKept(() => pathOf(context), { texts: [text, ...others].slice(0, MAX_TEXTS) });
}

export function statedIn(text: string): KnownText['stated'] {
  const { updated, branch } = statementsOf(text);
  return { updated, branch };
}

/** After a write. A stamp has whole seconds, a free-form file may have none, and the next edit may drop the digest. */
export function noteWritten(context: Context, text: string, origin: Origin): void {
  const known = knownTexts(context);
  const [stated, seenAt] = [statedIn(text), presentOrigin(context).commit];
  noteText(context, { key: keyOf(text), origin, stated, seenAt, paths: known[0]?.paths ?? [] }, known);
}
