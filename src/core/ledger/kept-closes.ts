/** A safety copy of each close, in the product's home, where neither git nor a formatter reaches. */
import { join } from 'node:path';
import type { Context } from '../base/context';
import { commentSafeJson, parseRecord } from '../base/json';
import { workingBranch } from '../git/branches';
import { findRepository, readHead } from '../git/repository';
import { addsWording } from '../handoff/wording';
import { sharedStatePath } from '../project/state';
import { confine, type WritablePath } from '../store/confine';
import { quietly } from '../store/kept';
import { listFolder, readBytes } from '../store/read';
import { COPY, createFile, removeFile, replaceFile } from '../store/write';
import { sealOf, textOf } from './entry';
import { parseVolume, type Entry } from './volume';

/** What a copy's name tells. */
export interface KeptName {
  path: WritablePath;
  /** Milliseconds since the epoch. */
  time: number;
  number: number;
  /** The seal's, which names this very entry. */
  check: string;
}

export interface KeptClose extends KeptName {
  branch: string | null;
  commit: string | null;
  /** The id number in the archived text's own `archive_anchor`. */
  follows: number;
  /** Undefined once the user has let it go. The rest stays, so that its id is not given out again. */
  entry: Entry | undefined;
  /** The handoff that the close left, with any updates since. */
  state: string;
}

export const MAX_KEPT_CLOSES = 200;
export const KEPT_CLOSES = 'closes';
const NAME = /^(\d+)_(\d+)_([0-9a-f]{12})\.md$/;
const HEAD = /^<!-- handoff-close (\{.*\}) -->\n/;
const PRIVATE = { ...COPY, mode: 0o600 };

/** No track's id starts with an underscore. */
const folderOf = (context: Context): WritablePath =>
  sharedStatePath(context, join(KEPT_CLOSES, context.place?.track.id ?? '_default'));

export function branchOf({ root }: Context): string | null {
  const repository = findRepository(root);
  return repository ? workingBranch(repository) : null;
}

/** Oldest first. */
export function keptNames(context: Context): KeptName[] {
  const list = (folder: WritablePath): KeptName[] =>
    listFolder(folder).flatMap(({ name }) => {
      const [, time, number, check] = NAME.exec(name) ?? [];
      // A listed name holds no separator, so it is as confined as its folder.
      const path = join(folder, name) as WritablePath;
      return check ? { path, time: Number(time), number: Number(number), check } : [];
    });
  return quietly(() => list(folderOf(context)).sort((a, b) => a.time - b.time || a.number - b.number)) ?? [];
}

export function readKeptClose(name: KeptName): KeptClose {
  const bytes = quietly(() => readBytes(name.path, Infinity)?.bytes) ?? Buffer.alloc(0);
  const { branch, commit, follows } =
    parseRecord(HEAD.exec(bytes.toString('utf8', 0, 4096))?.[1] ?? '{}') ?? {};
  const volume = parseVolume(name.path, bytes);
  const entry = volume.entries[0]?.kind === 'sealed' ? volume.entries[0] : undefined;
  return {
    ...name,
    branch: typeof branch === 'string' ? branch : null,
    commit: typeof commit === 'string' ? commit : null,
    follows: Number(follows),
    entry,
    state: entry ? volume.bytes.toString('utf8', entry.end) : '',
  };
}

export const bytesOf = ({ volume, start, end }: Entry): Buffer => volume.slice(start, end);

function contentOf({ branch, commit, follows, entry, state }: Omit<KeptClose, keyof KeptName>): Buffer {
  const head = `<!-- handoff-close ${commentSafeJson({ v: 1, branch, commit, follows })} -->\n`;
  return Buffer.concat([Buffer.from(head), ...(entry ? [bytesOf(entry), Buffer.from(state)] : [])]);
}

export function keepClose(context: Context, entry: Entry, follows: number, state: string): void {
  const repository = findRepository(context.root);
  const commit = repository ? readHead(repository).commit : null;
  const name = `${context.now().getTime()}_${entry.number}_${sealOf(entry)?.check ?? ''}.md`;
  const content = contentOf({ branch: branchOf(context), commit, follows, entry, state });
  createFile(confine(folderOf(context), name), content, PRIVATE);
  for (const { path } of keptNames(context).slice(0, -MAX_KEPT_CLOSES)) removeFile(path);
}

/** This branch's latest close of that number. */
export function keptCloseOf(context: Context, number: number): KeptClose | undefined {
  const branch = branchOf(context);
  return keptNames(context)
    .filter((name) => name.number === number)
    .map(readKeptClose)
    .findLast((close) => close.branch === branch);
}

/** An update goes into the copy of the close that it follows. */
export function keepState(context: Context, number: number, state: string): void {
  const latest = keptCloseOf(context, number);
  if (latest?.entry) replaceFile(latest.path, contentOf({ ...latest, state }), PRIVATE);
}

export function letGo(close: KeptClose): void {
  replaceFile(close.path, contentOf({ ...close, entry: undefined }), PRIVATE);
}

/** The close that starts a ledger holds no work, so by itself it is no loss, until an update adds to its state. */
export const isOnlyStart = (closes: readonly (Pick<KeptClose, 'entry'> & { state?: string })[]): boolean =>
  closes.every(
    ({ entry, state }) =>
      entry && sealOf(entry)?.keywords.join() === 'init' && !(state && addsWording(textOf(entry), state)),
  );
