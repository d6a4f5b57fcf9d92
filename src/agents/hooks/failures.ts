/** A hook that fails must not stop its session, so it leaves a note for `check` instead. */
import { join } from 'node:path';
import type { Context, Homes } from '../../core/base/context';
import { sha256 } from '../../core/base/digest';
import { parseRecord } from '../../core/base/json';
import { isInside } from '../../core/base/paths';
import { DAY } from '../../core/base/time';
import { confine } from '../../core/store/confine';
import { listFolder, readText } from '../../core/store/read';
import { removeFile, replaceFile } from '../../core/store/write';

export interface HookFailure {
  time: string;
  /** Where the session stood. The project itself may be what could not be read. */
  folder: string;
  client: string;
  event: string;
  message: string;
}

const FOLDER = 'hook-failures';
const SHOWN_MS = DAY;

export const failuresFolder = ({ product }: Homes): string => join(product, FOLDER);

/** Keeps the latest failure of each hook in each folder. */
export function recordFailure(homes: Homes, failure: HookFailure): void {
  const name = `${sha256([failure.folder, failure.client, failure.event].join('\n')).slice(0, 16)}.json`;
  replaceFile(confine(homes.product, join(FOLDER, name)), `${JSON.stringify({ v: 1, ...failure })}\n`, {
    mode: 0o600,
  });
}

export function recentFailures(context: Context): HookFailure[] {
  return failuresOf(context)
    .map(({ failure }) => failure)
    .filter(({ time }) => context.now().getTime() - Date.parse(time) < SHOWN_MS);
}

export function forgetFailures(context: Context, client: string): void {
  for (const { name, failure } of failuresOf(context)) {
    if (failure.client === client) removeFile(confine(failuresFolder(context.homes), name));
  }
}

function failuresOf({ root, homes }: Context): { name: string; failure: HookFailure }[] {
  return listFolder(failuresFolder(homes)).flatMap(({ name }) => {
    const stored = parseRecord(readText(join(failuresFolder(homes), name))?.text ?? '');
    const isOurs = stored?.v === 1 && typeof stored.folder === 'string' && isInside(root, stored.folder);
    return isOurs ? { name, failure: stored as unknown as HookFailure } : [];
  });
}
