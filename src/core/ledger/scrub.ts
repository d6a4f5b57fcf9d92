/** A secret that was cut out of an entry must not live on in the copies that the product keeps. */
import { join } from 'node:path';
import type { Context } from '../base/context';
import { escapeRegExp } from '../base/text';
import { checkoutRoots } from '../git/branches';
import { CACHE_FOLDER } from '../project/cache';
import { checkoutStatePath, sharedStatePath } from '../project/state';
import { findSecrets } from '../secrets/secrets';
import { confine, type WritablePath } from '../store/confine';
import { rewriteText } from '../store/edit';
import { decode } from '../store/encoding';
import { listFolder, readText } from '../store/read';
import { removeFolder } from '../store/write';
import { keptEntries, versionsOf } from './intact-copies';
import { bytesOf, keptNames, letGo, readKeptClose } from './kept-closes';
import { anchorOf, integrityOf, sealOf } from './entry';
import type { Ledger } from './ledger';
import { setAsideFiles } from './set-aside';
import type { Entry } from './volume';

const MAX_VERSIONS = 20;
const WORD = /[^\s"'`=:,;()<>[\]{}|\\，。：；（）]{6,}/g;

const wordsIn = (entry: Entry): string[] => decode(bytesOf(entry)).text.match(WORD) ?? [];

/** For the entries with the id `numbers`, whose present state the user has accepted. */
export async function scrubCopies(
  context: Context,
  ledger: Ledger,
  numbers: ReadonlySet<number>,
): Promise<void> {
  const present = ledger.entries.filter(({ number }) => numbers.has(number));
  const untouched = new Set(
    present.filter((entry) => integrityOf(entry) === 'intact').map((entry) => sealOf(entry)?.check),
  );
  const edited = present.filter((entry) => integrityOf(entry) !== 'intact');
  const isMeant = (entry: Entry): boolean => {
    const namesakes = present.filter(({ number }) => number === entry.number);
    // Another branch may have given out the same id.
    const isSame = (each: Entry): boolean =>
      edited.includes(each) && anchorOf(each).time === anchorOf(entry).time;
    return !untouched.has(sealOf(entry)?.check) && (namesakes.length === 0 || namesakes.some(isSame));
  };
  const originals = (await originalsOf(context, ledger, numbers)).filter(isMeant);
  const removed = removedWords(ledger, originals, edited);

  const checks = new Set(originals.map((entry) => sealOf(entry)?.check));
  for (const name of keptNames(context).filter(({ check }) => checks.has(check))) {
    // With the entry cut out whole, no copy of it is wanted. An edited one is still worth its copy, less the secret.
    if (!ledger.byNumber.has(name.number)) letGo(readKeptClose(name));
  }
  if (removed.length === 0) return;
  const pattern = new RegExp(
    removed
      .sort((a, b) => b.length - a.length)
      .map(escapeRegExp)
      .join('|'),
    'g',
  );
  const roots = checkoutRoots(context.root);
  const states = roots.map((root) => checkoutStatePath({ ...context, root }, '.'));
  removeFolder(confine(context.homes.product, CACHE_FOLDER));
  for (const folder of new Set([sharedStatePath(context, '.'), ...states])) {
    removeFolder(confine(folder, CACHE_FOLDER));
    for (const path of filesBelow(folder)) scrub(confine(folder, path), pattern);
  }
  for (const path of roots.flatMap((root) => setAsideFiles({ ...context, root }))) scrub(path, pattern);
}

async function originalsOf(
  context: Context,
  { layout, byNumber }: Ledger,
  numbers: ReadonlySet<number>,
): Promise<Entry[]> {
  const found = keptEntries(context, numbers);
  const unknown = [...numbers].filter((number) => !found.some((entry) => entry.number === number));
  for (const path of new Set(
    unknown.map((number) => byNumber.get(number)?.[0]?.volume.path ?? layout.archive),
  )) {
    for await (const { volume } of versionsOf(context, path, MAX_VERSIONS))
      found.push(
        ...volume.entries.filter(
          (entry) => unknown.includes(entry.number) && integrityOf(entry) === 'intact',
        ),
      );
  }
  return found;
}

/** What was cut and stands nowhere else in the ledger, or looks like a secret wherever it stands. */
function removedWords(ledger: Ledger, originals: readonly Entry[], edited: readonly Entry[]): string[] {
  const handoff = readText(ledger.layout.handoff)?.text ?? '';
  const volumes = [...ledger.frozen, ledger.active];
  const removed: string[] = [];
  const isCutWhole = (entry: Entry): boolean => !ledger.byNumber.has(entry.number);
  const left = new Set(edited.flatMap(wordsIn));
  const words = originals.flatMap((entry) =>
    // Of an entry that is gone whole, plain words tell nothing about what the secret was.
    wordsIn(entry).filter((word) => !isCutWhole(entry) || (/\d/.test(word) && /[a-z]{2}/i.test(word))),
  );
  for (const word of new Set(words.filter((each) => !left.has(each)))) {
    const isElsewhere = handoff.includes(word) || volumes.some((volume) => volume?.bytes.includes(word));
    if (!isElsewhere || findSecrets(word).length > 0) removed.push(word);
  }
  return removed;
}

function filesBelow(folder: string): string[] {
  return listFolder(folder).flatMap((entry) => {
    const path = join(folder, entry.name);
    return entry.isDirectory() ? filesBelow(path) : entry.isFile() && /\.md$/i.test(entry.name) ? path : [];
  });
}

function scrub(path: WritablePath, pattern: RegExp): void {
  const file = readText(path, Infinity);
  const text = file?.text.replace(pattern, '[removed]');
  if (text !== undefined && text !== file?.text) rewriteText(path, file, text);
}
