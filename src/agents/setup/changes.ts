/** The one installer: what a client's descriptor means for the files of a project. */
import { dirname } from 'node:path';
import type { Context } from '../../core/base/context';
import { displayPath } from '../../core/base/paths';
import { confine, type WritablePath } from '../../core/store/confine';
import { rewriteText, type FileChange } from '../../core/store/edit';
import { MEGABYTE, readText } from '../../core/store/read';
import { removeEmptyFolder, removeFile } from '../../core/store/write';
import type { Client } from '../clients/client';
import { withHooks } from './hook-settings';
import { protocolText } from './instructions';
import { withMarkedBlock } from './marked-block';
import { withServer } from './server-settings';
import type { Tier } from './tiers';

type Edit = (text: string | undefined) => string | Promise<string>;

/** What it takes to reach `tier`, or to take the product out without one. Writes nothing, so a refusal loses nothing. */
export async function planChanges(
  context: Context,
  client: Client,
  tier: Tier | undefined,
): Promise<FileChange[]> {
  const { file, preamble = '' } = client.instructions;
  const teach: Edit = (text) =>
    withMarkedBlock(
      file,
      text ?? preamble,
      (words) => `<!-- ${words} -->`,
      tier && protocolText(context.config, tier),
    );
  const edits: [string, Edit][] = [
    [client.hooks.file, (text) => withHooks(client, text, tier)],
    [client.mcp.file, (text) => withServer(client, text, tier)],
    [file, teach],
  ];

  const changes = new Map<WritablePath, FileChange>();
  for (const [name, edit] of edits) {
    const path = confine(context.root, name);
    const earlier = changes.get(path);
    const before = earlier ? earlier.before : readText(path, MEGABYTE);
    if (!tier && !before?.text.trim()) continue;
    changes.set(path, { path, before, after: await edit(earlier?.after ?? before?.text) });
  }
  const leftovers = ['', '{}', preamble.replace(/\s/g, '')];
  return [...changes.values()]
    .filter(({ before, after }) => after !== before?.text)
    .map((change) =>
      leftovers.includes(change.after?.replace(/\s/g, '') ?? '') ? { ...change, after: undefined } : change,
    );
}

export function applyChanges({ root }: Context, changes: readonly FileChange[]): void {
  for (const { path, before, after } of changes) {
    if (after !== undefined) {
      rewriteText(path, before, after);
      continue;
    }
    removeFile(path);
    for (let folder = dirname(path); displayPath(root, folder) !== '.'; folder = dirname(folder)) {
      removeEmptyFolder(confine(root, folder));
    }
  }
}
