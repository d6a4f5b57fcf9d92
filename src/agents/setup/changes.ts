/** The one installer: what a client's descriptor means for the files of a project. */
import { dirname, join } from 'node:path';
import type { Context } from '../../core/base/context';
import { displayPath } from '../../core/base/paths';
import type { Tier } from '../../core/base/tiers';
import type { Client, HostContext, ServerFile } from '../../core/clients/client';
import { confine, realPath, type WritablePath } from '../../core/store/confine';
import { rewriteText, type FileChange } from '../../core/store/edit';
import { quietly } from '../../core/store/kept';
import { MEGABYTE, readText } from '../../core/store/read';
import { removeEmptyFolder, removeFile } from '../../core/store/write';
import { blankTextOf, noteBlankFiles } from './blank-files';
import { callsLauncher } from './commands';
import { withHooks } from './hook-settings';
import { hasHooks } from './installed';
import { protocolText } from './instructions';
import { withMarkedMarkdown } from './marked-block';
import { withServer } from './server-settings';

/** One thing that set-up puts into one file. */
interface Part {
  /** Two parts with one key, in one file, are the same part. */
  key: string;
  file: string;
  /** Starts the file if set-up has to create it. */
  preamble?: string;
  /** The text with the part for `tier`, or without it. */
  edit: (text: string | undefined, tier: Tier | undefined) => string | Promise<string>;
}

const serverPart = ({ key, file }: ServerFile): Pick<Part, 'key' | 'file'> => ({
  key: `server ${key}`,
  file,
});

function partsOf({ config }: Context, client: Client): Part[] {
  const { file, preamble = '' } = client.instructions;
  return [
    {
      key: `hooks ${client.id}`,
      file: client.hooks.file,
      edit: (text, tier) => withHooks(client, text, tier),
    },
    ...client.mcp.servers.map((server): Part => ({
      ...serverPart(server),
      edit: (text, tier) => withServer(server, text, tier),
    })),
    {
      key: 'instructions',
      file,
      preamble,
      edit: (text, tier) => withMarkedMarkdown(file, text ?? preamble, tier && protocolText(config, tier)),
    },
  ];
}

/** Clients share a file by its name, as with AGENTS.md, or through a link. */
function isNeededByOthers(
  context: HostContext,
  client: Client,
  { key, file }: Pick<Part, 'key' | 'file'>,
): boolean {
  const place = (name: string): string | undefined => quietly(() => realPath(join(context.root, name)));
  return context.clients
    .filter((other) => other !== client && quietly(() => hasHooks(context.root, other)))
    .flatMap((other) => partsOf(context, other))
    .some((part) => part.key === key && place(part.file) === place(file));
}

export const isServerOfOthers = (context: HostContext, client: Client, server: ServerFile): boolean =>
  isNeededByOthers(context, client, serverPart(server));

interface Planned extends FileChange {
  after: string;
  parts: Part[];
}

async function edited(context: Context, parts: Part[], tier: Tier | undefined): Promise<Planned[]> {
  const changes = new Map<WritablePath, Planned>();
  for (const part of parts) {
    const path = confine(context.root, part.file);
    const earlier = changes.get(path);
    const before = earlier ? earlier.before : readText(path, MEGABYTE);
    if (!tier && !before?.text.trim()) continue;
    const after = await part.edit(earlier?.after ?? before?.text, tier);
    changes.set(path, { path, before, after, parts: [...(earlier?.parts ?? []), part] });
  }
  return [...changes.values()].filter(({ before, after }) => after !== before?.text);
}

function holdsNothing(text: string, parts: readonly Part[]): boolean {
  const squeezed = (each = ''): string => each.replace(/\s/g, '');
  return ['', '{}', ...parts.map(({ preamble }) => squeezed(preamble))].includes(squeezed(text));
}

export interface Plan {
  changes: FileChange[];
  /** The files that were there with no setting in them. A removal could not tell them from those that set-up made. */
  blank: FileChange[];
}

/** What it takes to reach `tier`. Writes nothing, so a refusal loses nothing. */
export async function planSetup(context: Context, client: Client, tier: Tier): Promise<Plan> {
  const changes = await edited(context, partsOf(context, client), tier);
  const blank = [];
  for (const change of changes) {
    if (!change.before || callsLauncher(change.before.text)) continue;
    let left = change.after;
    for (const { edit } of change.parts) left = await edit(left, undefined);
    if (holdsNothing(left, change.parts)) blank.push(change);
  }
  return { changes, blank };
}

/** What it takes to take the product out. A file that holds nothing else goes, unless it was there before. */
export async function planRemoval(context: HostContext, client: Client): Promise<Plan> {
  const own = partsOf(context, client).filter((part) => !isNeededByOthers(context, client, part));
  const changes = (await edited(context, own, undefined)).map((change) =>
    holdsNothing(change.after, change.parts)
      ? { ...change, after: blankTextOf(context, change.path) }
      : change,
  );
  return { changes, blank: [] };
}

export function applyChanges(context: Context, { changes, blank }: Plan): void {
  const { root } = context;
  noteBlankFiles(
    context,
    blank,
    changes.filter(({ before }) => !before),
  );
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
