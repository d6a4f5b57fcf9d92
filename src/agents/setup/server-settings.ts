import { isDeepStrictEqual } from 'node:util';
import { HandoffError } from '../../core/base/errors';
import { isRecord } from '../../core/base/json';
import { say } from '../../core/base/phrase';
import type { Tier } from '../../core/base/tiers';
import type { ServerFile } from '../../core/clients/client';
import type { JsonRecord } from '../../core/sessions/records';
import { ALL_CLIENTS } from '../clients';
import { HOME_OF_PRODUCT } from '../homes';
import { callsLauncher, SERVER_NAME, serverCommand } from './commands';
import { JsonDocument, unparsable } from './json-document';
import { withMarkedTables } from './marked-block';

type Entry = Record<string, unknown> | undefined;

/** The settings with the product's MCP server for `tier`, or without it. */
export function withServer(
  mcp: ServerFile,
  text: string | undefined,
  tier: Tier | undefined,
  empties?: JsonRecord,
): Promise<string> {
  const entry = tier && serverEntry(mcp, tier);
  return mcp.file.endsWith('.toml') ? inToml(mcp, text ?? '', entry) : inJson(mcp, text, entry, empties);
}

function serverEntry({ entry, homeVariable, projectVariable }: ServerFile, tier: Tier): Entry {
  const args = [
    'mcp',
    ...(tier === 'everything' ? [] : ['--tier', tier]),
    ...(projectVariable ? ['--project', projectVariable] : []),
  ];
  const variables = [...ALL_CLIENTS.flatMap(({ homeVariables }) => homeVariables), HOME_OF_PRODUCT];
  return entry(serverCommand(homeVariable, args), variables);
}

function nameTaken(file: string): HandoffError {
  return new HandoffError(
    'conflict',
    say(
      'server-name-taken',
      '{file} already has an MCP server named "{serverName}", which set-up did not write.',
      { file, serverName: SERVER_NAME },
    ),
    say('rename-server', 'Nothing was changed. Rename or remove that server, then try again.'),
  );
}

async function inJson(
  mcp: ServerFile,
  text: string | undefined,
  entry: Entry,
  empties?: JsonRecord,
): Promise<string> {
  const settings = await JsonDocument.parse(mcp.file, text, empties);
  const path = [mcp.key, SERVER_NAME];
  const present = settings.get(path);
  if (present === undefined) {
    if (entry) settings.set(path, entry);
  } else if (!callsLauncher(present)) {
    if (entry) throw nameTaken(mcp.file);
  } else if (entry) {
    // Field by field, which keeps those that the user added.
    for (const [key, value] of Object.entries(entry)) {
      if (!isDeepStrictEqual(settings.get([...path, key]), value)) settings.set([...path, key], value);
    }
  } else {
    settings.remove(path);
    settings.prune([mcp.key]);
    settings.removeIfAlone(mcp.stamps ?? []);
  }
  return settings.text;
}

/** Writing parsed TOML back would drop its comments, so a marked block is spliced in and parsing only verifies. */
async function inToml(mcp: ServerFile, text: string, entry: Entry): Promise<string> {
  const { parse, stringify, TomlError } = await import('smol-toml');
  const read = (source: string, refusal: (line: number) => HandoffError): { own: unknown; rest: unknown } => {
    try {
      const { [mcp.key]: servers, ...others } = parse(source, { integersAsBigInt: 'asNeeded' });
      const { [SERVER_NAME]: own, ...otherServers } = isRecord(servers) ? servers : {};
      return { own, rest: [others, otherServers] };
    } catch (error) {
      if (!(error instanceof TomlError)) throw error;
      throw refusal(error.line);
    }
  };
  const header = new RegExp(`^\\s*\\[+\\s*${mcp.key}\\."?${SERVER_NAME}"?\\s*[.\\]]`);
  const splice = (body?: string): string => withMarkedTables(mcp.file, text, header, body);

  const before = read(text, (line) =>
    unparsable(mcp.file, say('invalid-toml-line', 'line {line} is not valid TOML', { line }), line),
  );
  const fields = entry && { ...(isRecord(before.own) && before.own), ...entry };
  if (before.own !== undefined && (splice() === text || !callsLauncher(stringify({ own: before.own })))) {
    if (entry) throw nameTaken(mcp.file);
    return text;
  }
  const result = splice(fields && stringify({ [mcp.key]: { [SERVER_NAME]: fields } }));
  const after = read(result, () =>
    unparsable(
      mcp.file,
      say(
        'toml-would-break',
        'it would not be valid TOML with a [{key}.{serverName}] table; write each server as a [{key}.NAME] table',
        { key: mcp.key, serverName: SERVER_NAME },
      ),
    ),
  );
  if (!isDeepStrictEqual(before.rest, after.rest)) {
    throw unparsable(
      mcp.file,
      say(
        'settings-between-markers',
        'other settings stand between the session-handoff markers; move them out',
      ),
    );
  }
  return result;
}
