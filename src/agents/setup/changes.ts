/** The one installer: what a client's descriptor means for the files of a project, or for the user's own. */
import { resolve } from 'node:path';
import type { Tier } from '../../core/base/tiers';
import type { Client, HostContext, ServerFile } from '../../core/clients/client';
import type { JsonRecord } from '../../core/sessions/records';
import { realPath, type WritablePath } from '../../core/store/confine';
import { rewriteText, type FileChange } from '../../core/store/edit';
import { quietly } from '../../core/store/kept';
import { readText } from '../../core/store/read';
import { COPY, removeEmptyFolder, removeFile, replaceFile } from '../../core/store/write';
import { blankTextOf, emptiesOf, noteBlanks, type Blanks } from './blank-files';
import { callsLauncher } from './commands';
import { withHooks } from './hook-settings';
import { hasHooks } from './installed';
import { protocolText } from './instructions';
import { withMarkedMarkdown } from './marked-block';
import { withServer } from './server-settings';
import { siteOf, type Site } from './site';
import { forUser, instructionsFile } from './user-level';

/** One thing that set-up puts into one file. */
interface Part {
  /** Two parts with one key, in one file, are the same part. */
  key: string;
  file: string;
  /** Starts the file if set-up has to create it. */
  preamble?: string;
  /** The client no longer reads the file, so the part is only ever taken out. */
  isUnread?: boolean;
  /** The text with the part for `tier`, or without it. */
  edit: (text: string | undefined, tier: Tier | undefined, empties?: JsonRecord) => string | Promise<string>;
}

const serverPart = ({ key, file }: ServerFile): Pick<Part, 'key' | 'file'> => ({
  key: `server ${key}`,
  file,
});

function partsOf({ config }: HostContext, client: Client): Part[] {
  const { file: usual, overriddenBy, preamble = '' } = client.instructions;
  const taught = (tier: Tier): string => protocolText(client.isForUser ? undefined : config, tier);
  return [
    {
      key: `hooks ${client.id}`,
      file: client.hooks.file,
      edit: (text, tier, empties) => withHooks(client, text, tier, empties),
    },
    ...client.mcp.servers.map((server): Part => ({
      ...serverPart(server),
      edit: (text, tier, empties) => withServer(server, text, tier, empties),
    })),
    ...[usual, ...(overriddenBy ? [overriddenBy] : [])].map((file): Part => ({
      key: 'instructions',
      file,
      preamble,
      isUnread: file !== instructionsFile(client),
      edit: (text, tier) => withMarkedMarkdown(file, text ?? preamble, tier && taught(tier)),
    })),
  ];
}

/** Clients share a file by its name, as with AGENTS.md, or through a link. */
function isNeededByOthers(
  context: HostContext,
  client: Client,
  { key, file }: Pick<Part, 'key' | 'file'>,
): boolean {
  const place = (name: string): string | undefined => quietly(() => realPath(resolve(context.root, name)));
  return context.clients
    .filter(({ id }) => id !== client.id)
    .map((other) => (client.isForUser ? forUser(context, other) : other))
    .filter((other) => quietly(() => hasHooks(context.root, other)))
    .flatMap((other) => partsOf(context, other))
    .some((part) => part.key === key && place(part.file) === place(file));
}

export const isServerOfOthers = (context: HostContext, client: Client, server: ServerFile): boolean =>
  isNeededByOthers(context, client, serverPart(server));

export interface Change extends FileChange, Blanks {
  /** None in the files that only the ledger needs. */
  parts?: Part[];
}

type Edited = Change & { after: string; parts: Part[] };

async function edited(site: Site, parts: Part[], chosen: Tier | undefined): Promise<Edited[]> {
  const changes = new Map<WritablePath, Edited>();
  for (const part of parts) {
    const tier = part.isUnread ? undefined : chosen;
    const path = site.place(part.file);
    const earlier = changes.get(path);
    const before = earlier ? earlier.before : readText(path, site.maxBytes);
    if (!tier && !before?.text.trim()) continue;
    const empties = earlier?.empties ?? (before ? emptiesOf(site, path) : {});
    const after = await part.edit(earlier?.after ?? before?.text, tier, empties);
    changes.set(path, { path, before, after, empties, parts: [...(earlier?.parts ?? []), part] });
  }
  return [...changes.values()].filter(({ before, after }) => after !== before?.text);
}

/** `text` with these parts for `tier`, or without them. */
async function withParts(parts: readonly Part[], text: string | undefined, tier?: Tier): Promise<string> {
  for (const { edit } of parts) text = await edit(text, tier);
  return text ?? '';
}

/** What a change's file would hold if it held only the product's parts. */
export const ownText = ({ parts = [] }: Change, tier: Tier): Promise<string> =>
  withParts(parts, undefined, tier);

function holdsNothing(text: string, parts: readonly Part[]): boolean {
  const squeezed = (each = ''): string => each.replace(/\s/g, '');
  return ['', '{}', ...parts.map(({ preamble }) => squeezed(preamble))].includes(squeezed(text));
}

/** What it takes to reach `tier`. Writes nothing, so a refusal loses nothing. */
export async function planSetup(context: HostContext, client: Client, tier: Tier): Promise<Change[]> {
  const parts = partsOf(context, client).filter(
    (part) => !part.isUnread || !isNeededByOthers(context, client, part),
  );
  const changes = await edited(siteOf(context, client), parts, tier);
  for (const change of changes) {
    if (!change.before || callsLauncher(change.before.text)) continue;
    // A removal could not tell such a file from one that set-up made.
    change.wasBlank = holdsNothing(await withParts(change.parts, change.after), change.parts);
  }
  return changes;
}

/** What it takes to take the product out. A file that holds nothing else goes, unless it was there before. */
export async function planRemoval(context: HostContext, client: Client): Promise<Change[]> {
  const site = siteOf(context, client);
  const own = partsOf(context, client).filter((part) => !isNeededByOthers(context, client, part));
  return (await edited(site, own, undefined)).map((change) =>
    holdsNothing(change.after, change.parts) ? { ...change, after: blankTextOf(site, change.path) } : change,
  );
}

export function applyChanges(site: Site, changes: readonly Change[]): void {
  const done: Change[] = [];
  try {
    for (const change of changes) {
      const { path, before, after } = change;
      if (after === undefined) removeFile(path);
      else if (before) rewriteText(path, before, after);
      else replaceFile(path, after, { expected: null, mode: site.mode });
      done.push(change);
    }
  } catch (error) {
    // As for a read-only file. Half a set-up would pass for a whole one.
    for (const { path, before } of done)
      quietly(() => (before ? replaceFile(path, before.bytes, COPY) : removeFile(path)));
    throw error;
  }
  noteBlanks(site, changes);
  for (const { parts = [] } of changes.filter(({ after }) => after === undefined))
    for (const { file } of parts) site.foldersAbove(file).forEach(removeEmptyFolder);
}
