/** When and where a handoff's words were written. What it states holds, unless the words changed and it did not. */
import type { Context } from '../base/context';
import { displayPath, isInside } from '../base/paths';
import { readObjects } from '../git/objects';
import { branchAt, lastMove } from '../git/reflog';
import { findRepository, readHead } from '../git/repository';
import { statementsOf, type HandoffDocument } from '../handoff/document';
import { wordingDigest } from '../handoff/wording';
import { keyOf, knownTexts, noteText, statedIn, type KnownText } from '../ledger/known-origins';
import { ledgerLayout } from '../ledger/layout';
import type { Origin } from '../ledger/stamps';
import { timeSpan } from '../markdown/dates';
import { decode } from '../store/encoding';
import { MAX_DOCUMENT_BYTES, type TextFile } from '../store/read';
import { commitsOf, readHistory, type Commit, type History, type Reading } from './work-since';

type Text = Pick<TextFile, 'text' | 'modified'>;
type Statements = Pick<HandoffDocument, 'updated' | 'branch' | 'commit' | 'fields'>;

/** What is known of the time before these words. */
interface Past {
  /** The commit that first held them. */
  first?: Commit;
  /** What the text that they replaced had stated. */
  before?: KnownText['stated'];
}

const MAX_VERSIONS = 20;

function isCommitted(context: Context, { changed }: History): boolean {
  const { handoff } = ledgerLayout(context);
  const name = displayPath(context.root, handoff);
  return isInside(context.root, handoff) && !changed.some(({ path }) => path === name);
}

/** `reading` is called only if the text does not tell. `isArchived`: it is an entry's, and not the present one. */
export async function examine(
  context: Context,
  { text, modified }: Text,
  stated: Statements,
  known: readonly KnownText[],
  reading: () => Promise<Reading>,
  isArchived = false,
): Promise<KnownText> {
  const [header, digest] = [stated.fields, wordingDigest(text)];
  const key = keyOf(text, header, digest);
  const repository = findRepository(context.root);
  const head = repository && readHead(repository).commit;
  const { updated, branch, commit } = stated;
  const result = (origin: Origin): KnownText => ({
    key,
    origin: { ...origin, time: Math.min(origin.time, modified) },
    stated: { updated, branch },
    seenAt: head ?? null,
    paths: known[0]?.paths ?? [],
  });
  const seen = known.find((each) => each.key === key);
  if (seen) return result(seen.origin);

  const statedEnd = updated === null ? Infinity : timeSpan(updated).end;
  const seal = header.git_head?.digest;
  if (seal === digest && statedEnd < modified + 1000)
    return result({ time: statedEnd, date: updated, branch, commit });

  const { history } = await reading();
  const { first, before } = await pastOf(context, text, key, history, isArchived ? null : known[0]);
  const isRewritten = seal !== undefined && seal !== digest;
  const date = isRewritten || before?.updated === updated ? null : updated;
  // Each is a time by which it had been written. A clone resets the first; a model may invent the last.
  const time = Math.min(modified, first ? first.time + 999 : Infinity, date ? statedEnd : Infinity);

  // A branch line that a rewrite left standing holds only if it was still true.
  const isLeftOver = isRewritten || before?.branch === branch;
  const holds = !isLeftOver || (repository !== undefined && branchAt(repository, time) === branch);
  const base =
    first && time >= first.time ? first.parents[0] : repository && lastMove(repository) <= time ? head : null;
  return result({
    time,
    date,
    branch: holds ? branch : null,
    commit: (isLeftOver ? null : commit) ?? base ?? null,
  });
}

/** `last` is the text that was seen before this one; null for an archived text, which replaced none. */
async function pastOf(
  context: Context,
  text: string,
  key: string,
  history: History | undefined,
  last: KnownText | undefined | null,
): Promise<Past> {
  if (!history) return { before: last?.stated };
  const name = displayPath(context.root, ledgerLayout(context).handoff);
  const isClean = last !== null && isCommitted(context, history);
  const holds = ({ files }: Commit): boolean => files.includes(name);

  // One change since the last look needs no question to git.
  const position = history.commits.findIndex(({ hash }) => hash === last?.seenAt);
  const since = history.commits.slice(0, Math.max(0, position)).filter(holds);
  if (last && position >= 0 && since.length === (isClean ? 1 : 0))
    return { first: since[0], before: last.stated };

  const commits = await commitsOf(context, history, name);
  const versions = await versionsOf(context, commits, name, text.length, isClean);
  const oldest = Math.max(
    isClean ? 0 : -1,
    versions.findLastIndex((each) => each !== undefined && keyOf(each) === key),
  );
  const [first, earlier] = [commits[oldest], versions[oldest + 1]];
  if (last === null) return { first };
  // A text that was never committed may have come between.
  const isAfterLast = last && (!first || first.time + 999 >= last.origin.time) && position >= 0;
  if (isAfterLast || earlier === undefined) return { first, before: last?.stated };
  return { first, before: statedIn(earlier) };
}

/** The file as the latest of `commits` hold it, newest first. With `skipsNewest`, that one is at hand already. */
async function versionsOf(
  context: Context,
  commits: readonly Commit[],
  name: string,
  size: number,
  skipsNewest: boolean,
): Promise<(string | undefined)[]> {
  const count = Math.max(2, Math.min(MAX_VERSIONS, MAX_DOCUMENT_BYTES / (size + 1)));
  const asked = commits.slice(skipsNewest ? 1 : 0, count).map(({ hash }) => `${hash}:./${name}`);
  const contents = asked.length > 0 ? await readObjects(context, asked, Buffer.alloc(0)) : [];
  const texts = (contents ?? []).map((bytes) =>
    bytes.length > 0 && bytes.length <= MAX_DOCUMENT_BYTES ? decode(bytes).text : undefined,
  );
  return skipsNewest ? [undefined, ...texts] : texts;
}

/** For a writer, before it changes the file's time. */
export async function originOf(context: Context, file: Text, isArchived = false): Promise<Origin> {
  const known = knownTexts(context);
  let reading: Reading | undefined;
  const read = async (): Promise<Reading> => (reading = await readHistory(context));
  const found = await examine(context, file, statementsOf(file.text), known, read, isArchived);
  if (!isArchived && !reading?.trouble) noteText(context, found, known);
  return found.origin;
}
