/** A client's set-up for every repository: its files, and what is remembered of it. */
import { join, resolve } from 'node:path';
import { TIERS, type Tier } from '../../core/base/tiers';
import type { Client, HostContext } from '../../core/clients/client';
import { noteUserSetup } from '../../core/project/user-setup';
import { asRecord, type JsonRecord } from '../../core/sessions/records';
import { confine } from '../../core/store/confine';
import { readKept, writeKept } from '../../core/store/kept';
import { exists, MEGABYTE, statOf } from '../../core/store/read';
import { installFolder } from './commands';

type Host = Pick<HostContext, 'env' | 'homes'>;

/** One client keeps its history in the same file as its servers. */
export const MAX_USER_FILE_BYTES = 64 * MEGABYTE;
const RECORD = 'user-setup.json';

/** The descriptor with the user's own files, by absolute paths, in place of a project's. */
export function forUser(host: Host, client: Client): Client {
  const { folder, hooks, server, instructions, ...advice } = client.user;
  const at = (path: string): string => resolve(folder(host), path);
  const [first, last = first] = client.mcp.servers;
  return {
    ...client,
    ...advice,
    isForUser: true,
    hooks: { ...client.hooks, file: at(hooks) },
    mcp: {
      ...client.mcp,
      servers: [{ ...last, file: at(typeof server === 'string' ? server : server(host)) }],
    },
    instructions: {
      ...instructions,
      file: at(instructions.file),
      overriddenBy: instructions.overriddenBy && at(instructions.overriddenBy),
    },
  };
}

/** The one of its files for instructions that the client reads. */
export const instructionsFile = ({ instructions: { file, overriddenBy } }: Client): string =>
  overriddenBy && statOf(overriddenBy)?.size ? overriddenBy : file;

export const userRecordFile = (host: Host): string => join(installFolder(host), RECORD);

const recorded = (host: Host): JsonRecord => asRecord(readKept(userRecordFile(host))?.tiers);

/** Remembered, since a start hook cannot afford to parse the file that names the server. */
export function userTier(host: Host, client: Client): Tier | undefined {
  const tier = asRecord(recorded(host)[client.id])[client.user.folder(host)];
  return TIERS.find((each) => each === tier);
}

/** By folder: a user may keep several for one client, as for two accounts. */
export function recordUserSetup(host: Host, client: Client, tier: Tier | undefined): void {
  const tiers = recorded(host);
  const folders = Object.entries({ ...asRecord(tiers[client.id]), [client.user.folder(host)]: tier }).filter(
    ([folder, each]) => each && exists(resolve(folder, client.user.hooks)),
  );
  tiers[client.id] = Object.fromEntries(folders);
  noteUserSetup(host, client.id, folders.length > 0);
  // Last, since the editor watches it.
  writeKept(() => confine(installFolder(host), RECORD), { tiers });
}
