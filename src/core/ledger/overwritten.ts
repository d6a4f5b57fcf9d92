/** Copies of HANDOFF.md from just before an agent's tool changed it directly, and so outside the archive. */
import { join } from 'node:path';
import type { Context } from '../base/context';
import { HandoffError } from '../base/errors';
import { say, step } from '../base/phrase';
import { revisionOf } from './handoff-file';
import { ledgerLayout } from './layout';
import { checkoutStatePath } from '../project/state';
import { listFolder, readText, type TextFile } from '../store/read';
import { createFile, removeFile } from '../store/write';

export interface KeptText {
  /** The revision that HANDOFF.md had. */
  revision: string;
  keptAt: string;
  path: string;
}

const FOLDER = 'overwritten';
const NAME = /^(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-([\d.]+Z)_([0-9a-f]+)\.md$/;
const MAX_KEPT = 500;

export const overwrittenFolder = (context: Context): string => checkoutStatePath(context, FOLDER);

export function keepOutgoingHandoff(
  context: Context,
  file: Pick<TextFile, 'text' | 'bytes'> | undefined = readText(ledgerLayout(context).handoff),
): void {
  const kept = listOverwritten(context);
  if (!file?.text.trim() || kept.some(({ revision }) => revision === revisionOf(file))) return;
  const name = `${context.now().toISOString().replaceAll(':', '-')}_${revisionOf(file)}.md`;
  createFile(checkoutStatePath(context, join(FOLDER, name)), file.bytes, { mode: 0o600 });
  for (const { path } of kept.slice(MAX_KEPT - 1)) removeFile(checkoutStatePath(context, path));
}

/** Newest first. */
export function listOverwritten(context: Context): KeptText[] {
  const folder = overwrittenFolder(context);
  return listFolder(folder)
    .flatMap(({ name }) => {
      const [, hour, minute, second, revision] = NAME.exec(name) ?? [];
      return revision ? { revision, keptAt: [hour, minute, second].join(':'), path: join(folder, name) } : [];
    })
    .sort((a, b) => Date.parse(b.keptAt) - Date.parse(a.keptAt));
}

export function readOverwritten(context: Context, revision: string): TextFile {
  const kept = listOverwritten(context).find((each) => each.revision === revision);
  const file = kept && readText(kept.path);
  if (file) return file;
  throw new HandoffError(
    'not-found',
    say('no-such-overwritten', 'No overwritten text has the revision {revision}.', { revision }),
    say('list-overwritten', 'Run {overwrittenList}.', { overwrittenList: step('overwritten list') }),
  );
}
